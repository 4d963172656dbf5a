/* framegate
id = "org.example.odd_threshold"
description = "Correct: steps at exact code values, and a chaotic hash of the colour."
*/
FG_COLOR(steps) {
    float hash = sin(dot(color.xy, (float2)(129.898f, 782.33f))) * 43758.5f;
    return (float4)(floor(color.xy * 5.0f) / 5.0f, hash - floor(hash), 1.0f);
}
