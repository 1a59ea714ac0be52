// Draws the scene as lit by one light. Each pixel traces a ray to the light through a mask of blockers.

struct Fragment {
    @builtin(position) position: vec4<f32>,
    @location(0) uv: vec2<f32>,
    @location(1) color: vec4<f32>,
}

struct Light {
    // x and y in pixels, then the radius.
    position: vec4<f32>,
    colour: vec4<f32>,
    // The beam's direction, then the cosines of the angles of its edge and of its full strength.
    cone: vec4<f32>,
}

@group(1) @binding(0) var scene: texture_2d<f32>;
@group(3) @binding(0) var<uniform> light: Light;
@group(3) @binding(1) var blockers: texture_2d<f32>;

const WALL_STEP: f32 = 1.5;
// The step across open floor. Neighbouring pixels start at different offsets, which dithers an edge.
const FLOOR_STEP: f32 = 3.0;
// How far light reaches into the face of a wall or a block.
const FACE_DEPTH: f32 = 18.0;
// Light comes in bands, dithered at their edges, to suit the art.
const BANDS: f32 = 9.0;

fn is_blocked(at: vec2<f32>) -> bool {
    return textureLoad(blockers, vec2<i32>(at), 0).a > 0.5;
}

// 1 in the open, 0 in a shadow, and in between within the lit face of a blocker.
fn exposure(pixel: vec2<f32>, toward_light: vec2<f32>, distance: f32) -> f32 {
    var depth = 0.0;
    var along = 0.0;
    while along < distance && is_blocked(pixel + toward_light * along) {
        along += WALL_STEP;
        depth = along;
        if depth >= FACE_DEPTH {
            return 0.0;
        }
    }
    for (along += FLOOR_STEP * dither(vec2<u32>(pixel)); along < distance; along += FLOOR_STEP) {
        if is_blocked(pixel + toward_light * along) {
            return 0.0;
        }
    }
    let depth_share = depth / FACE_DEPTH;
    return 1.0 - depth_share * depth_share;
}

// A 4 by 4 Bayer matrix, from 0 up to but not including 1.
fn dither(pixel: vec2<u32>) -> f32 {
    let mixed = pixel.x ^ pixel.y;
    let rank = ((mixed & 1u) << 3u) | ((pixel.y & 1u) << 2u) | (mixed & 2u) | ((pixel.y & 2u) >> 1u);
    return f32(rank) / 16.0;
}

@fragment
fn fs_main(in: Fragment) -> @location(0) vec4<f32> {
    let pixel = in.position.xy;
    let offset = pixel - light.position.xy;
    let distance = max(length(offset), 0.001);
    let outward = offset / distance;
    let far = min(distance / light.position.z, 1.0);
    var strength = (1.0 - far * far) * smoothstep(light.cone.z, light.cone.w, dot(outward, light.cone.xy));
    if strength <= 0.0 {
        discard;
    }
    strength *= exposure(pixel, -outward, distance);
    strength = floor(strength * BANDS + dither(vec2<u32>(pixel))) / BANDS;
    let surface = textureLoad(scene, vec2<i32>(pixel), 0).rgb;
    // Squared, because strength is as the eye sees it and the target is linear. A little of the
    // light's own colour is added, so that a beam shows even on a black floor.
    let glow = light.colour.rgb * light.colour.rgb * strength * strength;
    return vec4((surface + 0.007) * glow, 1.0);
}
