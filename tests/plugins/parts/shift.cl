float4 from_left(FG_FRAME(f), int2 p) { return fg_read_clamped(f, p - (int2)(1, 0)); }
