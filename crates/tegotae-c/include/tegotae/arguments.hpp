// Tegotae for C++17: the types of parameters, which convert from what a game has. They only look at that, so don't keep
// one. Include tegotae.hpp, not this. MIT OR Apache-2.0.
#ifndef TEGOTAE_ARGUMENTS_HPP
#define TEGOTAE_ARGUMENTS_HPP

#include <chrono>
#include <cstddef>
#include <initializer_list>
#include <iterator>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "result.hpp"

namespace tg {

/// A number of seconds, or a duration of std::chrono.
struct Seconds {
    template <class Number, std::enable_if_t<std::is_convertible_v<Number, double>, int> = 0>
    Seconds(Number &&seconds) : count(static_cast<double>(std::forward<Number>(seconds))) {}
    Seconds(double seconds = 0) : count(seconds) {}
    template <class Count, class Period>
    Seconds(std::chrono::duration<Count, Period> time) : count(std::chrono::duration<double>(time).count()) {}
    operator double() const { return count; }
    double count;
};

/// A text in UTF-8.
struct Text {
    Text(const char *text) : data(text) {}
    Text(const std::string &text) : data(text.c_str()) {}
    operator const char *() const { return data; }
    const char *data;
};

/// A view of a vector, an array, a std::span, or a pointer and a count. For handles, it also takes their owners, such as
/// a vector of tg::Body.
template <class T> struct Span {
    Span() = default;
    Span(const T *items, size_t length) : data(items), count(length) {}
    template <class Items, class = decltype(std::data(std::declval<const Items &>()))>
    Span(const Items &items) : data(first(std::data(items))), count(std::size(items)) {}
    template <size_t Length> Span(const T (&items)[Length]) : data(items), count(Length) {}
    const T *data = nullptr;
    size_t count = 0;

private:
    static const T *first(const T *items) { return items; }
    template <class Owner, class = std::enable_if_t<std::is_same_v<decltype(std::declval<Owner>().handle()), T>>>
    static const T *first(const Owner *owners) {
        static_assert(sizeof(Owner) == sizeof(T) && std::is_standard_layout_v<Owner>, "it must hold only its handle");
        return reinterpret_cast<const T *>(owners);
    }
};

/// A view of a vector or an array of your own structs, or of a pointer and a count. It goes with a tg::layout.
struct Strided {
    template <class Item> Strided(const Item *items, size_t length) : data(items), count(length), stride(sizeof(Item)) {}
    template <class Items, class = decltype(std::data(std::declval<const Items &>()))>
    Strided(const Items &items) : Strided(std::data(items), std::size(items)) {}
    const void *data;
    size_t count, stride;
};

namespace detail {

template <class Item, class Member> uint32_t offset_of(Member Item::*member) {
    const union Unbuilt {
        Unbuilt() {}
        ~Unbuilt() {}
        Item item;
    } room;
    return static_cast<uint32_t>(reinterpret_cast<const char *>(&(room.item.*member)) - reinterpret_cast<const char *>(&room));
}

/// A lambda gets by reference what C passes by a pointer.
template <class T> T referred(T value) { return value; }
template <class T> T &referred(T *pointer) { return *pointer; }

} // namespace detail

/// Where a circle or a sphere lies in your struct: `tg::layout(&Bullet::position, &Bullet::radius)`. The centre is a
/// vector of floats, or the first of some floats in a row.
template <class Item, class Center> TgLayout layout(Center Item::*center, float Item::*radius) {
    return {detail::offset_of(center), static_cast<int32_t>(detail::offset_of(radius)), 0};
}

/// The same, where all have one radius.
template <class Item, class Center> TgLayout layout(Center Item::*center, float radius) {
    return {detail::offset_of(center), -1, radius};
}

/// A vector that gets one answer for each item, or none.
template <class T> class Answers {
public:
    Answers() = default;
    Answers(std::vector<T> &answers) : answers_(&answers) {}
    std::pair<T *, size_t> room(size_t count) const {
        if (answers_ == nullptr) return {nullptr, 0};
        answers_->resize(count);
        return {answers_->data(), count};
    }

private:
    std::vector<T> *answers_ = nullptr;
};

template <class Raw> struct Callback;

/// A lambda or a function with the parameters of a callback of tegotae.h, but no `user`, and references for pointers. If
/// it throws, it is not called again, and the call that it was given to throws that when it has done its work.
template <class Returned, class... Parameters> struct Callback<Returned (*)(void *, Parameters...)> {
    Callback(std::nullptr_t) {}
    template <class F, class = std::invoke_result_t<F &, decltype(detail::referred(std::declval<Parameters>()))...>>
    Callback(F &&f) : function(call<std::remove_reference_t<F>>), user((void *)std::addressof(f)) {}
    Returned (*function)(void *, Parameters...) = nullptr;
    void *user = nullptr;

private:
    template <class F> static Returned call(void *f, Parameters... arguments) noexcept {
#if TEGOTAE_EXCEPTIONS
        try {
            if (detail::thrown == nullptr) return static_cast<Returned>((*(F *)f)(detail::referred(arguments)...));
        } catch (...) {
            detail::thrown = new std::exception_ptr(std::current_exception());
        }
        // To each callback, that is no answer.
        return static_cast<Returned>(-1);
#else
        return static_cast<Returned>((*(F *)f)(detail::referred(arguments)...));
#endif
    }
};

} // namespace tg

#endif // TEGOTAE_ARGUMENTS_HPP
