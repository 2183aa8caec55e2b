//! A share link, and the JSON beneath its compression.

use data_encoding::BASE32_NOPAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib;

pub fn expanded(link: &str) -> String {
    let packed = BASE32_NOPAD.decode(link.trim().rsplit('.').next().unwrap().as_bytes());
    String::from_utf8(decompress_to_vec_zlib(&packed.unwrap()).unwrap()).unwrap()
}

pub fn packed(kind: &str, json: &[u8]) -> String {
    let data = BASE32_NOPAD.encode(&compress_to_vec_zlib(json, 1));
    format!("#play={kind}.1.{data}")
}
