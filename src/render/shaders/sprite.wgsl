// Draws from the atlas, and can recolour a sprite with one of the palette's ramps.
//
// An instance has no spare field, so its ramp is encoded in its texture coordinates: v is raised by
// twice the atlas row that holds the ramp. Row 0 means no recolouring.

struct Fragment {
    @builtin(position) position: vec4<f32>,
    @location(0) uv: vec2<f32>,
    @location(1) color: vec4<f32>,
}

@group(1) @binding(0) var atlas: texture_2d<f32>;

@fragment
fn fs_main(in: Fragment) -> @location(0) vec4<f32> {
    let row = floor((in.uv.y + 0.5) / 2.0);
    let uv = vec2(in.uv.x, in.uv.y - 2.0 * row);
    var texel = textureLoad(atlas, vec2<i32>(uv * vec2<f32>(textureDimensions(atlas))), 0);
    if row > 0.0 {
        let brightness = pow(dot(texel.rgb, vec3(0.30, 0.59, 0.11)), 1.0 / 2.2);
        texel = vec4(textureLoad(atlas, vec2(i32(brightness * 255.0), i32(row)), 0).rgb, texel.a);
    }
    return in.color * texel;
}
