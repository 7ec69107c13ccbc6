//! Sixteen lines side by side: a vector for each cell, with a byte from each line.
//!
//! What counts here is the number of instructions. So the code has no loops, for which a browser
//! would work out each address, and no more vectors at once than fit in the registers.

use crate::loops::unrolled;
use wide::{bytemuck::cast, u8x16, u64x2};

pub const LANES: usize = 16;
pub const ZERO: u8x16 = u8x16::from_array([0; LANES]);

/// Lines as they lie in a file: 81 characters each, and one more that is ignored.
pub type Block = [[u8; 82]; LANES];

/// A character is held as its distance from `1`, which wraps: `0` is 255.
pub const fn distance(character: u8) -> u8x16 {
    u8x16::from_array([character.wrapping_sub(b'1'); LANES])
}

#[inline(always)]
pub fn distances(characters: u8x16) -> u8x16 {
    characters - u8x16::splat(b'1')
}

/// All ones where a distance is that of a digit from 1 to 9.
#[inline(always)]
pub fn is_value(distances: u8x16) -> u8x16 {
    distances.min(distance(b'9')).simd_eq(distances)
}

#[inline(always)]
pub fn is_blank(distances: u8x16) -> u8x16 {
    distances.simd_eq(distance(b'0')) | distances.simd_eq(distance(b'.'))
}

/// A bit for each of 1 to 8. There is none for 9, nor for a blank, whose distance has its top bit set.
#[inline(always)]
pub fn bits(distances: u8x16) -> u8x16 {
    // SSE2 has no shuffle of bytes. There each bit of a distance rules out half of the eight.
    if cfg!(all(target_feature = "sse2", not(target_feature = "ssse3"))) {
        let lacks = |bits: u8| (distances & u8x16::splat(bits)).simd_eq(ZERO);
        let half = |bit: u8, upper: u8| lacks(bit) ^ u8x16::splat(upper);
        return half(1, 0xaa) & half(2, 0xcc) & half(4, 0xf0) & lacks(!7);
    }
    u8x16::from_array([1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0]).shuffle(distances)
}

/// The distances of eight cells, from `first` on.
///
/// Interleaving two vectors moves a bit from the number of a byte's vector to that of its place,
/// and one the other way. Four such moves swap lines and cells.
#[inline(always)]
pub fn eight_cells(block: &Block, first: usize) -> [u8x16; 8] {
    #[inline(always)]
    fn interleave(vectors: [u8x16; 8]) -> [u8x16; 8] {
        unrolled!(at in [0 1 2 3 4 5 6 7] {
            let (one, other) = (vectors[at / 2], vectors[at / 2 + 4]);
            if at.is_multiple_of(2) { one.interleave_low(other) } else { one.interleave_high(other) }
        })
    }
    let load = |line: usize| -> u8x16 {
        let characters = *block[line][first..].first_chunk().expect("8 follow");
        cast(u64x2::from_array([u64::from_le_bytes(characters), 0]))
    };
    let pairs = unrolled!(line in [0 1 2 3 4 5 6 7] load(line).interleave_low(load(line + 8)));
    let cells = interleave(interleave(interleave(pairs)));
    unrolled!(at in [0 1 2 3 4 5 6 7] distances(cells[at]))
}

#[inline(always)]
pub fn last_cell(block: &Block) -> u8x16 {
    let characters = unrolled!(line in [0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15] block[line][80]);
    distances(u8x16::from_array(characters))
}
