//! The causes given for shapes that can turn.

use tegotae::hit::{
    AnyShape2, AnyShape3, Compound3, Filter, HitSet2, HitSet3, Polygon, Pose, RotatedCuboid, RotatedRect,
    Sector2, Sector3,
};

#[test]
fn a_turned_shape_is_refused_for_its_own_flaw() {
    let flat: [(AnyShape2, _); _] = [
        (RotatedRect::new([0.0; 2], [1.0; 2], f32::NAN).into(), "it has a NaN or an infinity"),
        (Sector2::new([0.0; 2], -1.0, 0.0, 90.0).into(), "its radius is negative"),
        (Sector2::new([0.0; 2], 1.0, 0.0, -90.0).into(), "its spread is negative"),
        (Pose::at([f32::NAN; 2]).place(Polygon::hull(&[[0.0; 2]]).unwrap()).into(), "its pose has a NaN"),
    ];
    for (shape, cause) in flat {
        let error = HitSet2::new().insert(shape, Filter::ALL).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
    let dot = Compound3::new([[0.0; 3].into()]).unwrap();
    let solid: [(AnyShape3, _); _] = [
        (RotatedCuboid::new([0.0; 3], [1.0; 3], [0.0; 4]).into(), "its rotation is all zeros"),
        (RotatedCuboid::upright([0.0; 3], [f32::NAN; 3], 0.0).into(), "it has a NaN or an infinity"),
        (Sector3::new([0.0; 3], 1.0, -1.0, 0.0, 90.0).into(), "its half height is negative"),
        (Pose::at([0.0; 3]).with_turn(f32::INFINITY).place(dot).into(), "its pose has a NaN"),
    ];
    for (shape, cause) in solid {
        let error = HitSet3::new().insert(shape, Filter::ALL).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
