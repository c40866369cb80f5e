// Tegotae for C++17: how calls fail. Include tegotae.hpp, not this. MIT OR Apache-2.0.
#ifndef TEGOTAE_RESULT_HPP
#define TEGOTAE_RESULT_HPP

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <type_traits>
#include <utility>

#include "../tegotae.h"

#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
#define TEGOTAE_EXCEPTIONS 1
#else
#define TEGOTAE_EXCEPTIONS 0
#endif

namespace tg {

/// What Result::value throws.
class Error : public std::runtime_error {
public:
    Error(TgStatus code, const std::string &message) : std::runtime_error(message), status(code) {}
    TgStatus status;
};

/// Is told of a failure that no one has looked at, and must not throw. By default it prints the message. Set it before
/// you start threads, such as to a function that logs or aborts.
inline void (*on_ignored_error)(TgStatus status, const char *message) = [](TgStatus, const char *message) {
    std::fprintf(stderr, "%s\n", message);
};

namespace detail {

/// What a callback threw, which must not unwind through the library. A plain pointer needs no guard on each thread.
inline thread_local std::exception_ptr *thrown = nullptr;

inline void rethrow() {
#if TEGOTAE_EXCEPTIONS
    if (thrown == nullptr) return;
    const std::unique_ptr<std::exception_ptr> held(std::exchange(thrown, nullptr));
    std::rethrow_exception(*held);
#endif
}

} // namespace detail

template <class T> class Result;

/// How a call went. A failure that is dropped unseen goes to on_ignored_error.
template <> class Result<void> {
public:
    explicit Result(TgStatus code) : status_(code), unseen_(code != TG_OK) {
        detail::rethrow();
        if (unseen_) message_ = tg_last_error();
    }
    Result(const Result &other) : status_(other.status_), unseen_(std::exchange(other.unseen_, false)), message_(other.message_) {}
    Result &operator=(Result other) noexcept {
        std::swap(status_, other.status_);
        std::swap(unseen_, other.unseen_);
        message_.swap(other.message_);
        return *this;
    }
    ~Result() {
        if (unseen_) on_ignored_error(status_, message_.c_str());
    }

    bool ok() const { return status() == TG_OK; }
    TgStatus status() const { return seen().status_; }
    const std::string &message() const { return seen().message_; }

    /// After a failure it throws an Error; where exceptions are off, it prints the message and aborts.
    void value() const {
        if (ok()) return;
#if TEGOTAE_EXCEPTIONS
        throw Error(status_, message_);
#else
        std::fprintf(stderr, "%s\n", message_.c_str());
        std::abort();
#endif
    }

private:
    const Result &seen() const {
        if (unseen_) unseen_ = false;
        return *this;
    }

    TgStatus status_;
    mutable bool unseen_;
    std::string message_;
};

/// A value, or why there is none. `*` and `->` are short for value(), and so is a conversion to the value's type. It
/// does not convert to bool, lest a Result<bool> be misread.
template <class T> class Result : public Result<void> {
    template <class To>
    static constexpr bool converts = !std::is_same_v<To, bool> && !std::is_same_v<T, bool> &&
                                     (std::is_same_v<To, T> || (std::is_arithmetic_v<To> && std::is_arithmetic_v<T>));

public:
    Result(TgStatus code, T held) : Result<void>(code), value_(std::move(held)) {}
    T &value() & { return Result<void>::value(), value_; }
    const T &value() const & { return Result<void>::value(), value_; }
    T value() && { return Result<void>::value(), std::move(value_); }

    T &operator*() & { return value(); }
    const T &operator*() const & { return value(); }
    T operator*() && { return std::move(*this).value(); }
    T *operator->() { return &value(); }
    const T *operator->() const { return &value(); }
    template <class To, std::enable_if_t<converts<To>, int> = 0> operator To() && {
        return static_cast<To>(std::move(*this).value());
    }

private:
    T value_;
};

namespace detail {

template <class T, class Raw> Result<T> finish(TgStatus status, const Raw &out) { return {status, T(out)}; }

/// A question that was misused is a no, and is reported.
inline bool answer(TgBool yes) {
    if (yes) return true;
    if (const TgStatus status = tg_last_status(); status != TG_OK) on_ignored_error(status, tg_last_error());
    return false;
}

template <class T> std::optional<T> found(TgBool yes, const T &out) {
    return answer(yes) ? std::optional<T>(out) : std::nullopt;
}

/// Offers twice the room of the last answer, and asks again only if that is too little. To offer all that a vector
/// has would clear all of it in every call.
template <class Items, class Call> TgStatus fill(Items &out, Call call) {
    size_t count = 0;
    out.resize((std::max)(size_t{16}, (std::min)(out.capacity(), 2 * out.size() + 64)));
    TgStatus status;
    while ((status = call(out.data(), out.size(), &count)) == TG_ERROR_CAPACITY) out.resize(count + count / 2);
    out.resize(status == TG_OK ? count : 0);
    return status;
}

template <class Call> Result<std::string> text(Call call) {
    std::string out;
    const TgStatus status = fill(out, call);
    if (!out.empty()) out.pop_back();
    return {status, std::move(out)};
}

} // namespace detail
} // namespace tg

#endif // TEGOTAE_RESULT_HPP
