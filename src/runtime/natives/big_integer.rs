//! The arithmetic of a `BigInteger` that does not fit 64 bits.

use std::cell::Cell;

use num_bigint::{BigInt, Sign};
use num_integer::Integer;

use super::memory::Ref;
use super::{Table, full};
use crate::abi::{Failed, TypeHandle};
use crate::runtime::Object;
use crate::runtime::operations::allocation::new_array;
use crate::types::core;

pub const TABLE: Table =
    &[("NativeBigInteger", &[("Operate", full!(operate)), ("Parse", full!(parse)), ("Format", full!(format))])];

fn load(small: i64, digits: Object) -> BigInt {
    if digits.is_null() {
        return small.into();
    }
    BigInt::new(if small < 0 { Sign::Minus } else { Sign::Plus }, digits.elements().iter().map(Cell::get).collect())
}

fn store(value: BigInt, small: Ref<i64>) -> Result<Object, Failed> {
    if let Ok(fitting) = i64::try_from(&value) {
        small.write(fitting);
        return Ok(Object::NULL);
    }
    let digits = value.iter_u32_digits();
    let array = new_array(TypeHandle::of(core().named("System", "UInt32").array_of()?), digits.len() as i64)?;
    array.set_elements(digits);
    small.write(if value.sign() == Sign::Minus { -1 } else { 1 });
    Ok(array)
}

fn operate(
    operator: u32,
    a: i64,
    a_digits: Object,
    b: i64,
    b_digits: Object,
    small: Ref<i64>,
) -> Result<Object, Failed> {
    let (left, right) = (load(a, a_digits), load(b, b_digits));
    let result = match operator as u8 {
        b'+' => left + right,
        b'-' => left - right,
        b'*' => left * right,
        b'/' => left / right,
        b'%' => left % right,
        b'&' => left & right,
        b'|' => left | right,
        b'^' => left ^ right,
        b'<' => left << b,
        b'>' => left >> b,
        _ => left.gcd(&right),
    };
    store(result, small)
}

fn parse(text: String, small: Ref<i64>) -> Result<Object, Failed> {
    store(text.parse().expect("the library has checked the digits"), small)
}

fn format(small: i64, digits: Object) -> String {
    load(small, digits).to_string()
}
