// Like `sprite.wgsl`, for sprites that are not recoloured. A software renderer pays for both sides
// of that shader's branch.

@group(1) @binding(0) var atlas: texture_2d<f32>;

@fragment
fn fs_main(@location(0) uv: vec2<f32>, @location(1) color: vec4<f32>) -> @location(0) vec4<f32> {
    return color * textureLoad(atlas, vec2<i32>(uv * vec2<f32>(textureDimensions(atlas))), 0);
}
