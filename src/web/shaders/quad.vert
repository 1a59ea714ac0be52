#version 300 es
// Places a corner of a quad. The outputs have the names that naga gives to a WGSL shader's inputs.

// Multiplies a position in pixels. A negative y puts the origin at the top of the canvas.
uniform vec2 pixel_size;

layout(location = 0) in vec2 position;
layout(location = 1) in vec2 uv;
layout(location = 2) in vec4 tint;

out vec2 _vs2fs_location0;
out vec4 _vs2fs_location1;

vec3 to_linear(vec3 srgb) {
    return mix(pow((srgb + 0.055) / 1.055, vec3(2.4)), srgb / 12.92, lessThanEqual(srgb, vec3(0.04045)));
}

void main() {
    gl_Position = vec4(position * pixel_size - sign(pixel_size), 0.0, 1.0);
    _vs2fs_location0 = uv;
    _vs2fs_location1 = vec4(to_linear(tint.rgb), tint.a);
}
