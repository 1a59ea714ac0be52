// Draws the finished screen in the window. It is opaque and has no tint or mipmaps, so this is
// cheaper than ggez's own shader.

@group(1) @binding(0) var screen: texture_2d<f32>;
@group(1) @binding(1) var filtering: sampler;

@fragment
fn fs_main(@location(0) uv: vec2<f32>, @location(1) color: vec4<f32>) -> @location(0) vec4<f32> {
    return vec4(textureSampleLevel(screen, filtering, uv, 0.0).rgb, 1.0);
}
