//! Calls to `CollisionObject2D` and `CollisionObject3D`, which the small build of the `godot` crate has no types for.
//!
//! Each box is asked six things in each tick. A call by name would cost more than all the projectiles do, so these go
//! straight to the engine's methods, as the crate's generated ones do. The engine finds a method by a hash of its
//! signature, as listed in `extension_api.json`, and keeps old hashes working. So a method that is found has the types
//! that are written here.

use std::ffi::c_void;
use std::ptr;

use godot::classes::{Node2D, Node3D};
use godot::prelude::*;
use godot::sys::{self, GodotFfi};

type Method = sys::GDExtensionMethodBindPtr;

/// The engine's methods for one dimension.
#[derive(Clone, Copy)]
struct Methods {
    layer: Method,
    mask: Method,
    owners: Method,
    is_disabled: Method,
    transform: Method,
    count: Method,
    shape: Method,
    unreference: Method,
    call: unsafe extern "C" fn(
        Method,
        sys::GDExtensionObjectPtr,
        *const sys::GDExtensionConstTypePtr,
        sys::GDExtensionTypePtr,
    ),
}

enum Spatial {
    Flat(Gd<Node2D>),
    Solid(Gd<Node3D>),
}

pub(super) struct CollisionObject {
    node: Gd<Node>,
    spatial: Spatial,
    methods: Methods,
}

/// One that has not been freed. Hold it only while no script can run.
pub(super) struct Live<'a>(&'a CollisionObject);

impl CollisionObject {
    /// `None` if the node is of another class.
    pub(super) fn new(node: Gd<Node>) -> Option<Self> {
        let (spatial, class, transform, shape) = match node.clone().try_cast() {
            Ok(flat) => (Spatial::Flat(flat), "CollisionObject2D", 3_836_996_910, 3_106_725_749),
            Err(node) => {
                (Spatial::Solid(node.try_cast().ok()?), "CollisionObject3D", 1_965_739_696, 4_015_519_174)
            }
        };
        let find = |class: &str, name: &str, hash| {
            let (class, name) = (StringName::from(class), StringName::from(name));
            // SAFETY: the engine is running, since there is a node, and both names outlive the call.
            let method = unsafe {
                sys::interface_fn!(classdb_get_method_bind)(class.string_sys(), name.string_sys(), hash)
            };
            (!method.is_null()).then_some(method)
        };
        let methods = Methods {
            layer: find(class, "get_collision_layer", 3_905_245_786)?,
            mask: find(class, "get_collision_mask", 3_905_245_786)?,
            owners: find(class, "get_shape_owners", 969_006_518)?,
            is_disabled: find(class, "is_shape_owner_disabled", 1_116_898_809)?,
            transform: find(class, "shape_owner_get_transform", transform)?,
            count: find(class, "shape_owner_get_shape_count", 923_996_154)?,
            shape: find(class, "shape_owner_get_shape", shape)?,
            unreference: find("RefCounted", "unreference", 2_240_911_060)?,
            call: sys::interface_fn!(object_method_bind_ptrcall),
        };
        node.is_class(class).then_some(CollisionObject { node, spatial, methods })
    }

    pub(super) fn live(&self) -> Option<Live<'_>> {
        self.node.is_instance_valid().then_some(Live(self))
    }
}

impl Live<'_> {
    pub(super) fn node(&self) -> &Gd<Node> {
        &self.0.node
    }

    pub(super) fn global_transform(&self) -> Transform3D {
        match &self.0.spatial {
            Spatial::Flat(node) => widen(node.get_global_transform()),
            Spatial::Solid(node) => node.get_global_transform(),
        }
    }

    pub(super) fn layer(&self) -> u32 {
        // SAFETY: it takes nothing, and gives an integer.
        unsafe { self.get::<i64, 0>(self.0.methods.layer, []) as u32 }
    }

    pub(super) fn mask(&self) -> u32 {
        // SAFETY: it takes nothing, and gives an integer.
        unsafe { self.get::<i64, 0>(self.0.methods.mask, []) as u32 }
    }

    pub(super) fn read_owners(&self, owners: &mut PackedInt32Array) {
        // SAFETY: it takes nothing, and assigns to an array of this type.
        unsafe {
            (self.0.methods.call)(self.0.methods.owners, self.0.node.obj_sys(), ptr::null(), owners.sys_mut())
        }
    }

    pub(super) fn is_disabled(&self, owner: i32) -> bool {
        // SAFETY: it takes an integer, and gives a boolean, which is a byte.
        unsafe { self.get::<u8, 1>(self.0.methods.is_disabled, [owner.into()]) != 0 }
    }

    pub(super) fn transform(&self, owner: i32) -> Transform3D {
        let (method, arguments) = (self.0.methods.transform, [owner.into()]);
        // SAFETY: it takes an integer, and gives the transform of its dimension. The crate's have the engine's layout.
        unsafe {
            match self.0.spatial {
                Spatial::Flat(_) => widen(self.get(method, arguments)),
                Spatial::Solid(_) => self.get(method, arguments),
            }
        }
    }

    pub(super) fn shape_count(&self, owner: i32) -> i64 {
        // SAFETY: it takes an integer, and gives one.
        unsafe { self.get(self.0.methods.count, [owner.into()]) }
    }

    pub(super) fn shape(&self, owner: i32, nth: i64) -> Option<InstanceId> {
        let Methods { shape, unreference, call, .. } = self.0.methods;
        // SAFETY: it takes two integers, and gives a counted reference, which is one pointer. That reference is given
        // back at once. It is not the last, since the owner holds one, so the shape need not be freed here.
        unsafe {
            let shape: sys::GDExtensionObjectPtr =
                self.get::<*mut c_void, 2>(shape, [owner.into(), nth]).cast();
            if shape.is_null() {
                return None;
            }
            let id = sys::interface_fn!(object_get_instance_id)(shape);
            call(unreference, shape, ptr::null(), ptr::from_mut(&mut 0_u8).cast());
            InstanceId::try_from_i64(id.cast_signed())
        }
    }

    /// # Safety
    /// The method must be of this node's class, take `N` integers, and give what is laid out as `T`.
    unsafe fn get<T: Default, const N: usize>(&self, method: Method, arguments: [i64; N]) -> T {
        let arguments = arguments.each_ref().map(|argument| ptr::from_ref(argument).cast());
        let mut result = T::default();
        // SAFETY: the node is live, the pointers outlive the call, and the caller vouches for the types.
        unsafe {
            (self.0.methods.call)(
                method,
                self.0.node.obj_sys(),
                arguments.as_ptr(),
                ptr::from_mut(&mut result).cast(),
            )
        };
        result
    }
}

pub(super) fn widen(flat: Transform2D) -> Transform3D {
    let [x, y, origin] = [flat.a, flat.b, flat.origin].map(|part| Vector3::new(part.x, part.y, 0.0));
    Transform3D::from_cols(x, y, Vector3::BACK, origin)
}
