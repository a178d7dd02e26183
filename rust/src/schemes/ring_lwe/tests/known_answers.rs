//! Answers from the authors' code, as SHA-256 digests: newhopecrypto/newhope at 276551a,
//! newhopecrypto/newhope-usenix at 5548624, and dstebila/rlwekex at 189bdba.

use sha2::{Digest, Sha256};

use super::BCNS15;
use super::{Bcns15, Ding, NewHope2016, Singh1024, SinghChopra540, random_bytes, transcript};
use crate::algebra::lanes32::{N, Poly};
use crate::hash::Shake256;
use crate::kernel::lanes32::{Gaussian, Prime};
use crate::shapes::Ephemeral;
use crate::shapes::ephemeral::Steps;
use crate::testing::{Record, nist, on_each_backend, outside_answers, unhex};

fn digest(parts: &[Vec<u8>]) -> String {
    base16ct::lower::encode_string(&Sha256::digest(parts.concat()))
}

fn messages(record: &Record) -> [Vec<u8>; 3] {
    ["msg1", "msg2", "key"].map(|field| record.bytes(field))
}

fn nist_cases(name: &str, expected: &str) -> Vec<crate::testing::NistCase> {
    let cases = nist::cases(name, 5);
    for (record, case) in outside_answers(&format!("newhope-round2/{name}.txt"))
        .iter()
        .zip(&cases)
    {
        let fields = ["pk", "sk", "ct", "ss"].map(|field| record.bytes(field));
        assert!(fields.each_ref() == [&case.pk, &case.sk, &case.ct, &case.ss]);
    }
    assert_eq!(nist::digest(&cases), expected);
    cases
}

#[test]
fn newhope_1024_cpa() {
    let expected = "defec1fb5e62ac62bb23a20713db395faad64fd901d85fea2d4d4c6fe4a092e5";
    nist_cases("newhope-1024-cpa", expected);
}

#[test]
fn newhope_1024_cca_and_its_rejections() {
    let name = "newhope-1024-cca";
    let expected = "2421e59b4b95940f23ad7e59b459b9a4cd39ef8a28a3e2259273c370ead0844a";
    let rejections: Vec<_> = (nist_cases(name, expected).iter())
        .flat_map(|case| [0, case.ct.len() - 1].map(|place| nist::altered(name, case, place, 1)))
        .collect();
    let expected = "40dd48311509e529589051c67477b0950b9d1e101123f5ff224d1ec8265ae5df";
    assert_eq!(digest(&rejections), expected);
}

#[test]
fn newhope_2016() {
    let random = unhex(concat!(
        "5606938fd97f2b2addd76429f8c982fd558ec836733dac780e9e0775e224f0c4",
        "9774b7f3e451daacfc64f4387958b5c8eef75712e66ebb339b0f5fe8395add61",
        "563b6cb100c274c62ebb36a23e6214eade81acd0d2bffb1fc1cea8b71e9c46d7",
    ));
    let run = |random: &[u8]| on_each_backend(|| transcript::<NewHope2016>(random));
    let expected = "f0bc90949e09dfb7fda543f2d2205b8a26643a462cdd5ff9f2446ba40221d30d";
    assert_eq!(digest(&run(&random)), expected);
    for record in outside_answers("newhope-2016/interop.txt") {
        let random = [
            record.bytes("initiator_random"),
            record.bytes("responder_random"),
        ];
        assert!(run(&random.concat()) == messages(&record));
    }
}

/// Our sampler on the authors' layout of random bytes, and then their slip: −k becomes −(k − 1).
fn biased_noise(stream: &mut Shake256) -> Poly {
    let (mut planes, mut e) = ([[0; 4]; Gaussian::RANDOM_BYTES / 4], Poly::zero());
    for start in (0..N).step_by(64) {
        let signs = u64::from_le_bytes(stream.squeeze_array());
        for i in start..start + 64 {
            for digit in 0..6 {
                planes[N * digit + i] = stream.squeeze_array();
                planes[N * digit + i][3] ^= 0x80;
            }
            planes[N * 6 + i][3] = ((signs >> (i - start)) as u8) << 7;
        }
    }
    (BCNS15.gaussian).sample(&mut e, planes.as_flattened().try_into().unwrap());
    let p = Prime::Large as u32;
    Poly::from_fn(|i| (e.0[i] + u32::from(e.0[i] > p / 2)) % p)
}

fn bcns15_case(case: usize) -> [Vec<u8>; 3] {
    let stream = &mut Shake256::new();
    stream.absorb(format!("bcns15 {case}").as_bytes());
    let (mut offer, mut reply) = (vec![0; Bcns15::OFFER_BYTES], vec![0; Bcns15::REPLY_BYTES]);
    let s = BCNS15.key_pair(&[], [(); 2].map(|()| biased_noise(stream)), &mut offer);
    let noise = [(); 3].map(|()| biased_noise(stream));
    let pairs: [u8; N / 4] = stream.squeeze_array();
    let random = Poly::from_fn(|i| u32::from(pairs[i / 4] >> (2 * (i % 4))));
    let secret = BCNS15
        .reply_with(&offer, noise, &random, &mut reply)
        .unwrap();
    assert_eq!(BCNS15.conclude(&s, &reply).unwrap(), secret);
    [offer, reply, secret.as_bytes().to_vec()]
}

#[test]
fn bcns15_given_its_authors_noise() {
    let cases = on_each_backend(|| [0, 1, 2].map(bcns15_case));
    for (record, case) in outside_answers("bcns15/interop.txt").iter().zip(&cases) {
        assert!(messages(record) == *case);
    }
    let expected = "2d3b3b20c737c9e179a99f25e40d0d31b0a64b6fca0a1d72c1dcc1f5f59e9b4b";
    assert_eq!(digest(cases.as_flattened()), expected);
}

/// These are our own answers, which pin our choices. The model gives them too.
#[test]
fn our_formats_do_not_change() {
    let transcripts = [
        transcript::<Bcns15>,
        transcript::<Singh1024>,
        transcript::<SinghChopra540>,
        transcript::<Ding>,
    ];
    let expected = "324116207f363077eacdb3984dbb4a8d447089618de78ffbdbdbda3c44b9b3c3";
    assert_eq!(
        digest(transcripts.map(|run| run(&random_bytes(0))).as_flattened()),
        expected
    );
}
