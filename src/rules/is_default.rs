/// For `skip_serializing_if`, and for checking that part of a position is unused.
pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
