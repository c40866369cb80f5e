// Tegotae for C++17: what the classes of objects share. Include tegotae.hpp, not this. MIT OR Apache-2.0.
#ifndef TEGOTAE_OWNER_HPP
#define TEGOTAE_OWNER_HPP

#include <utility>

#include "../tegotae.h"

namespace tg {

/// Destroys its handle. It can be moved, and converts to the handle for the functions of tegotae.h.
template <class Handle, TgStatus (*Destroy)(Handle)> class Owner {
public:
    Owner() = default;
    explicit Owner(Handle owned) : handle_(owned) {}
    Owner(Owner &&other) noexcept : handle_(other.release()) {}
    Owner &operator=(Owner &&other) noexcept {
        Owner old(std::exchange(handle_, other.release()));
        return *this;
    }
    ~Owner() {
        if (handle_.id != 0) Destroy(handle_);
    }
    Handle handle() const { return handle_; }
    operator Handle() const { return handle_; }
    /// Whether it holds an object.
    explicit operator bool() const { return handle_.id != 0; }
    Handle release() noexcept { return std::exchange(handle_, Handle{}); }

private:
    Handle handle_{};
};

} // namespace tg

#endif // TEGOTAE_OWNER_HPP
