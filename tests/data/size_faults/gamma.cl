/* framegate
id = "org.example.gamma"
description = "A power of a negative value."
*/
FG_COLOR(curve) { return (float4)(pow(color.xyz, (float3)(0.45f)), color.w); }
