use p256::elliptic_curve::ff::FromUniformBytes;
use p256::elliptic_curve::point::AffineCoordinates;
use p256::{AffinePoint, ProjectivePoint, Scalar};

use super::{Curve, DiffieHellman, sized};
use crate::error::Error;
use crate::kernel::taint;

/// ECDH on NIST's curve P-256, with uncompressed points.
#[derive(Clone, Copy, Debug)]
pub enum P256 {}

impl Curve for P256 {}

impl P256 {
    const UNCOMPRESSED: u8 = 4;

    fn decode(point: &[u8]) -> Result<ProjectivePoint, Error> {
        let (x, y) = (*sized::<32>(&point[1..33]), *sized::<32>(&point[33..]));
        let decoded = AffinePoint::from_coordinates(&x.into(), &y.into()).into_option();
        let decoded = decoded.filter(|_| point[0] == Self::UNCOMPRESSED);
        decoded.map(Into::into).ok_or(Error::Malformed {
            what: "P-256 part",
            why: "it is not an uncompressed point on the curve",
        })
    }
}

impl DiffieHellman for P256 {
    const SUFFIX: &'static str = "+p256";
    // Twice the length of the group's order, so that reducing leaves no bias.
    const SEED_BYTES: usize = 64;
    const POINT_BYTES: usize = 65;

    fn public_point(seed: &[u8], point: &mut [u8]) {
        let scalar = Scalar::from_uniform_bytes(sized(seed));
        let public = (ProjectivePoint::GENERATOR * scalar).to_affine();
        point[0] = Self::UNCOMPRESSED;
        point[1..33].copy_from_slice(&public.x());
        point[33..].copy_from_slice(&public.y());
        taint::declassify(point, "a P-256 public key");
    }

    fn check_point(point: &[u8]) -> Result<(), Error> {
        Self::decode(point).map(drop)
    }

    fn multiply(seed: &[u8], point: &[u8], shared: &mut [u8; 32]) -> Result<(), Error> {
        let scalar = Scalar::from_uniform_bytes(sized(seed));
        *shared = (Self::decode(point)? * scalar).to_affine().x().into();
        Ok(())
    }
}
