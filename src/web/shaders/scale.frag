#version 300 es
// Scales the logical screen to the canvas. Only a canvas pixel that an edge between two logical
// pixels crosses is blended, so any scale is crisp and even, and a whole-number scale is exact.

precision highp float;

uniform highp sampler2D screen;

// In logical pixels.
in vec2 _vs2fs_location0;
out vec4 colour;

vec3 to_srgb(vec3 linear) {
    return mix(1.055 * pow(linear, vec3(1.0 / 2.4)) - 0.055, linear * 12.92, lessThanEqual(linear, vec3(0.0031308)));
}

vec3 pixel(vec2 at) {
    return to_srgb(texelFetch(screen, clamp(ivec2(at), ivec2(0), textureSize(screen, 0) - 1), 0).rgb);
}

void main() {
    vec2 at = _vs2fs_location0;
    vec2 edge = floor(at + 0.5);
    // How much of this canvas pixel lies past the nearest edge.
    vec2 share = clamp((at - edge) / fwidth(at) + 0.5, 0.0, 1.0);
    vec3 above = mix(pixel(edge - vec2(1.0, 1.0)), pixel(edge - vec2(0.0, 1.0)), share.x);
    vec3 below = mix(pixel(edge - vec2(1.0, 0.0)), pixel(edge), share.x);
    colour = vec4(mix(above, below, share.y), 1.0);
}
