// One axis of a Gaussian blur, out to three standard deviations.

// Each weight follows from the one before by two multiplications. Rounding errors grow with the square of
// the steps, so the series starts afresh every so often.
#define RUN 32

float4 blur(FG_FRAME(f), int2 pos, int2 direction, float sigma) {
    float4 sum = fg_read(f, pos);
    if (sigma < 0.1f) // The neighbours' weights are below 1e-21.
        return sum;

    int radius = (int)ceil(3.0f * sigma);
    float k = -0.5f / (sigma * sigma);
    float decay = exp(2.0f * k);
    float total = 1.0f;
    for (int start = 1; start <= radius; start += RUN) {
        float weight = exp(k * start * start);
        float ratio = exp(k * (2 * start + 1));
        int end = min(start + RUN - 1, radius);
        for (int i = start; i <= end; ++i) {
            sum += weight * (fg_read_clamped(f, pos - i * direction) + fg_read_clamped(f, pos + i * direction));
            total += 2.0f * weight;
            weight *= ratio;
            ratio *= decay;
        }
    }
    return sum / total;
}
