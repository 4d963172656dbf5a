// The least that a pointwise effect can do, for the peers of `bench --gl`.
#ifdef __IMAGE_SUPPORT__
kernel void on_images(read_only image2d_t from, write_only image2d_t to) {
    int2 p = (int2)(get_global_id(0), get_global_id(1));
    write_imagef(to, p, 0.5f * read_imagef(from, p));
}
#endif

kernel void on_buffer(global uchar4* pixels) { pixels[get_global_id(0)] /= (uchar4)(2); }
