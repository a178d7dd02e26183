//! What is measured of the kernels under ML-KEM.

use std::vec;
use std::vec::Vec;

use super::Workload;
use crate::hash::Shake128;
use crate::kernel::q3329::{POLY_BYTES, Poly};
use crate::kernel::select::{COMPARED_BYTES, select_if_equal};
use crate::wipe::Zero;

pub(super) fn q3329_workloads() -> Vec<Workload> {
    fn on_poly<T>(
        name: &'static str,
        mut kernel: impl FnMut(&mut Poly) -> T + 'static,
    ) -> Workload {
        let mut f = Poly::ZERO;
        Workload::new(name, move || kernel(&mut f))
    }
    fn product<const K: usize>(name: &'static str) -> Workload {
        let vector = [Poly::ZERO; K];
        on_poly(name, move |h| h.add_product(&vector, &vector))
    }

    let (mut bytes, mut key) = ([0; POLY_BYTES], [0; 32]);
    let candidates = Shake128::new().squeeze_array();
    let mut workloads = vec![
        on_poly("q3329_ntt", Poly::ntt),
        on_poly("q3329_inverse_ntt", Poly::inverse_ntt),
        product::<2>("q3329_add_product_2"),
        product::<3>("q3329_add_product_3"),
        product::<4>("q3329_add_product_4"),
        on_poly("q3329_subtract", |f| f.subtract(&Poly::ZERO)),
        on_poly("q3329_add_noise_2", |f| f.add_noise(&[0; 128])),
        on_poly("q3329_add_noise_3", |f| f.add_noise(&[0; 192])),
        on_poly("q3329_encode", move |f| f.encode(&mut bytes)),
        on_poly("q3329_decode", move |f| f.decode(&bytes)),
        on_poly("q3329_sample_vartime", move |f| {
            f.fill_vartime(0, &candidates)
        }),
        Workload::new("select_if_equal", move || {
            select_if_equal(
                &mut key,
                &[0; 32],
                &[0; COMPARED_BYTES],
                &[0; COMPARED_BYTES],
            );
        }),
    ];
    for (d, compress, decompress) in [
        (1, "q3329_compress_1", "q3329_add_decompressed_1"),
        (4, "q3329_compress_4", "q3329_add_decompressed_4"),
        (5, "q3329_compress_5", "q3329_add_decompressed_5"),
        (10, "q3329_compress_10", "q3329_add_decompressed_10"),
        (11, "q3329_compress_11", "q3329_add_decompressed_11"),
    ] {
        workloads.push(on_poly(compress, move |f| f.compress(&mut bytes[..32 * d])));
        workloads.push(on_poly(decompress, move |f| {
            f.add_decompressed(&bytes[..32 * d])
        }));
    }
    workloads
}
