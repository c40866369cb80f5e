// Tegotae for C++17: shapes, and the tests of the common pairs. Include tegotae.hpp, not this. MIT OR Apache-2.0.
#ifndef TEGOTAE_SHAPES_HPP
#define TEGOTAE_SHAPES_HPP

#include <type_traits>

#include "../tegotae.h"

namespace tg {
namespace detail {

/// Takes any struct with the whole numbers left, top, right and bottom, such as Win32's RECT.
template <class T>
using IfRect = std::enable_if_t<std::is_integral_v<decltype(T::left + T::top + T::right + T::bottom)>, int>;

template <class AnyRect> void assign(AnyRect &to, const TgRect &from) {
    to.left = from.left;
    to.top = from.top;
    to.right = from.right;
    to.bottom = from.bottom;
}

} // namespace detail

/// A TgRect, from any struct with its four fields.
struct Rect : TgRect {
    Rect(int32_t x0, int32_t y0, int32_t x1, int32_t y1) : TgRect{x0, y0, x1, y1} {}
    template <class AnyRect, detail::IfRect<AnyRect> = 0>
    Rect(const AnyRect &it) : Rect(int32_t(it.left), int32_t(it.top), int32_t(it.right), int32_t(it.bottom)) {}
};

/// A TgShape2, from any shape in 2D or a point.
struct Shape2 : TgShape2 {
    Shape2() : TgShape2{} {}
    Shape2(const TgShape2 &shape) : TgShape2(shape) {}
    Shape2(const TgCircle &it) : Shape2(TG_SHAPE2_CIRCLE) { data.circle = it; }
    Shape2(const TgVec2 &point) : Shape2(TgCircle{point, 0}) {}
    Shape2(const TgBox2 &it) : Shape2(TG_SHAPE2_BOX) { data.aligned_box = it; }
    Shape2(const TgCapsule2 &it) : Shape2(TG_SHAPE2_CAPSULE) { data.capsule = it; }
    Shape2(const TgRotatedBox2 &it) : Shape2(TG_SHAPE2_ROTATED_BOX) { data.rotated_box = it; }
    Shape2(const TgSector2 &it) : Shape2(TG_SHAPE2_SECTOR) { data.sector = it; }
    Shape2(const TgPlaced2 &it) : Shape2(TG_SHAPE2_FIGURE) { data.figure = it; }
    template <class AnyRect, detail::IfRect<AnyRect> = 0> Shape2(const AnyRect &it) : Shape2(TG_SHAPE2_RECT) {
        data.rect = Rect(it);
    }

private:
    explicit Shape2(TgShape2Kind of) : TgShape2{of, 0, {}} {}
};

/// A TgShape3, from any shape in 3D or a point.
struct Shape3 : TgShape3 {
    Shape3() : TgShape3{} {}
    Shape3(const TgShape3 &shape) : TgShape3(shape) {}
    Shape3(const TgSphere &it) : Shape3(TG_SHAPE3_SPHERE) { data.sphere = it; }
    Shape3(const TgVec3 &point) : Shape3(TgSphere{point, 0}) {}
    Shape3(const TgBox3 &it) : Shape3(TG_SHAPE3_BOX) { data.aligned_box = it; }
    Shape3(const TgCapsule3 &it) : Shape3(TG_SHAPE3_CAPSULE) { data.capsule = it; }
    Shape3(const TgRotatedBox3 &it) : Shape3(TG_SHAPE3_ROTATED_BOX) { data.rotated_box = it; }
    Shape3(const TgSector3 &it) : Shape3(TG_SHAPE3_SECTOR) { data.sector = it; }
    Shape3(const TgPlaced3 &it) : Shape3(TG_SHAPE3_FIGURE) { data.figure = it; }

private:
    explicit Shape3(TgShape3Kind of) : TgShape3{of, 0, {}} {}
};

inline TgCircle circle(float x, float y, float radius) { return {{x, y}, radius}; }
inline TgSphere sphere(float x, float y, float z, float radius) { return {{x, y, z}, radius}; }
/// The box between two opposite corners.
inline TgBox2 box(float x0, float y0, float x1, float y1) { return {{x0, y0}, {x1, y1}}; }
inline TgBox3 box(float x0, float y0, float z0, float x1, float y1, float z1) { return {{x0, y0, z0}, {x1, y1, z1}}; }

// These pairs have direct calls. All others go through Shape2 and Shape3.
inline bool overlaps(const TgCircle &a, const TgCircle &b) { return tg_overlaps_circle_circle(&a, &b) != 0; }
inline bool overlaps(const TgCircle &a, const TgBox2 &b) { return tg_overlaps_circle_box(&a, &b) != 0; }
inline bool overlaps(const TgBox2 &a, const TgCircle &b) { return overlaps(b, a); }
inline bool overlaps(const TgBox2 &a, const TgBox2 &b) { return tg_overlaps_box_box2(&a, &b) != 0; }
inline bool overlaps(const TgSphere &a, const TgSphere &b) { return tg_overlaps_sphere_sphere(&a, &b) != 0; }
inline bool overlaps(const TgSphere &a, const TgBox3 &b) { return tg_overlaps_sphere_box(&a, &b) != 0; }
inline bool overlaps(const TgBox3 &a, const TgSphere &b) { return overlaps(b, a); }
inline bool overlaps(const TgBox3 &a, const TgBox3 &b) { return tg_overlaps_box_box3(&a, &b) != 0; }

template <class AnyRect, detail::IfRect<AnyRect> = 0> bool overlaps(const TgCircle &a, const AnyRect &b) {
    const Rect rect(b);
    return tg_overlaps_circle_rect(&a, &rect) != 0;
}

template <class AnyRect, detail::IfRect<AnyRect> = 0> bool overlaps(const AnyRect &a, const TgCircle &b) {
    return overlaps(b, a);
}

template <class A, class B, detail::IfRect<A> = 0, detail::IfRect<B> = 0> bool overlaps(const A &a, const B &b) {
    const Rect first(a), second(b);
    return tg_overlaps_rect_rect(&first, &second) != 0;
}

/// `PtInRect` of your own RECT and POINT.
template <class AnyPoint, class = decltype(AnyPoint::x + AnyPoint::y)> bool pt_in_rect(const Rect &rect, const AnyPoint &point) {
    static_assert(std::is_integral_v<decltype(point.x)>, "for a point in floats, ask tg::touches");
    return tg_pt_in_rect(&rect, {int32_t(point.x), int32_t(point.y)}) != 0;
}

} // namespace tg

#endif // TEGOTAE_SHAPES_HPP
