@tool
extends RefCounted
## What the engine allocates or loops by a number. It checks few of these itself.

const Limits := preload("../../generated/limits.gd")

# A measure is its limit, and what that counts.
const VERTICES := [Limits.MESH_VERTICES, "vertices"]
const FACES := [Limits.CSG_FACES, "CSG faces"]
const CSG_SIDES := [Limits.CSG_SIDES, "sides"]
const PARTICLES := [Limits.PARTICLES, "particles"]
const PARTICLE_STEPS := [Limits.PARTICLE_STEPS, "particle updates at once"]
const TRAILS := [Limits.PARTICLES * 8, "trail segments"]
const INSTANCES := [Limits.MULTIMESH_SIZE, "instances"]
const PIXELS := [Limits.IMAGE_PIXELS, "pixels"]
const SIDE := [Limits.IMAGE_SIDE, "pixels along a side"]
const NOISE := [Limits.NOISE_SAMPLES, "samples of noise"]
const SAMPLES := [Limits.BUFFER_SAMPLES, "samples"]
const FONT := [Limits.FONT_PIXELS, "pixels of font size"]
const MARKUP := [Limits.FONT_PIXELS, "as a size or count in a BBCode tag"]
const ITEMS := [Limits.LIST_ITEMS, "items"]
const PARTS := [Limits.RESOURCE_PARTS, "parts"]
const REPEATS := [Limits.REPEATS, "repeats"]
const ROUNDS := [Limits.SOLVER_ROUNDS, "rounds"]
const DEPTH := [Limits.CODE_DEPTH, "levels of nested code"]
const LENGTH := [Limits.CURVE_LENGTH, "units of length"]
const LENGTH_2D := [Limits.CURVE_LENGTH * 100, "pixels of length"]

## Classes → their rules. A rule is a measure, then the terms that add up to its amount. A term is a
## product of numbers and properties, where "/" before one divides by it. `size_check.gd` says what
## a property counts as.
const BY_CLASS: Dictionary[String, Array] = {
	"PlaneMesh": [[VERTICES, "subdivide_width subdivide_depth"]],
	"BoxMesh PrismMesh": [
		[
			VERTICES,
			"2 subdivide_width subdivide_height",
			"2 subdivide_width subdivide_depth",
			"2 subdivide_height subdivide_depth",
		],
	],
	"SphereMesh": [[VERTICES, "radial_segments rings"]],
	"CylinderMesh": [[VERTICES, "radial_segments rings", "4 radial_segments"]],
	"CapsuleMesh": [[VERTICES, "3 radial_segments rings", "6 radial_segments"]],
	"TorusMesh": [[VERTICES, "rings ring_segments"]],
	"RibbonTrailMesh": [[VERTICES, "4 sections section_segments"]],
	"TubeTrailMesh": [[VERTICES, "radial_steps sections section_rings"]],
	"CSGSphere3D": [[FACES, "2 radial_segments rings"], [CSG_SIDES, "radial_segments"]],
	"CSGCylinder3D": [[CSG_SIDES, "sides"]],
	"CSGTorus3D": [[FACES, "2 sides ring_sides"]],
	"CSGMesh3D": [[FACES, "2 mesh"]],
	"CSGPolygon3D": [
		[FACES, "2 polygon spin_sides"],
		[CSG_SIDES, "spin_sides"],
		[FACES, "2 polygon path_node /path_interval"],
	],
	"HeightMapShape3D": [[[Limits.HEIGHT_POINTS, "heights"], "map_width map_depth"]],
	"MultiMesh": [[INSTANCES, "instance_count"]],
	# Without fixed_fps, preprocess runs at 30 frames a second.
	"CPUParticles2D CPUParticles3D GPUParticles2D GPUParticles3D": [
		[REPEATS, "preprocess fixed_fps"],
		[REPEATS, "30 preprocess"],
		[REPEATS, "fixed_fps"],
	],
	"CPUParticles2D CPUParticles3D": [
		[PARTICLES, "amount"],
		[PARTICLE_STEPS, "amount preprocess fixed_fps"],
		[PARTICLE_STEPS, "30 amount preprocess"],
		[PARTICLE_STEPS, "0.1 amount fixed_fps"],
	],
	"GPUParticles2D GPUParticles3D": [
		[[Limits.PARTICLES * 2, "particles"], "amount"],
		[TRAILS, "trail_enabled amount trail_lifetime fixed_fps"],
		[REPEATS, "trail_lifetime fixed_fps"],
	],
	"GPUParticles2D": [[TRAILS, "trail_enabled amount trail_sections"]],
	"GPUParticles3D": [[PARTS, "draw_passes"]],
	"NoiseTexture2D": [[PIXELS, "width height"], [NOISE, "width height noise"]],
	"NoiseTexture3D": [[PIXELS, "width height depth"], [NOISE, "width height depth noise"]],
	"NoiseTexture2D NoiseTexture3D": [[SIDE, "width"], [SIDE, "height"]],
	"FastNoiseLite": [
		[ROUNDS, "fractal_octaves", "domain_warp_enabled domain_warp_fractal_octaves"],
	],
	"GradientTexture2D": [[PIXELS, "width height"]],
	"DPITexture": [[PIXELS, "4096 base_scale base_scale"]],
	"Viewport": [[SIDE, "positional_shadow_atlas_size"], [PARTS, "16 oversampling_override"]],
	"SubViewport Window ExternalTexture": [
		[PIXELS, "size:x size:y"],
		[SIDE, "size:x"],
		[SIDE, "size:y"],
	],
	"Window": [
		[PIXELS, "min_size:x min_size:y"],
		[PIXELS, "content_scale_size:x content_scale_size:y"],
	],
	"SubViewportContainer": [
		[PIXELS, "stretch size:x size:y"],
		[PIXELS, "stretch custom_minimum_size:x custom_minimum_size:y"],
		[PIXELS, "stretch offset_right offset_bottom"],
	],
	"Label3D": [[FONT, "font_size"], [FONT, "outline_size"]],
	"LabelSettings": [
		[FONT, "font_size"],
		[FONT, "outline_size"],
		[FONT, "shadow_size"],
		[PARTS, "stacked_outline_count"],
		[PARTS, "stacked_shadow_count"],
	],
	"FontFile SystemFont": [
		[FONT, "msdf_size"],
		[FONT, "msdf_pixel_range"],
		[PARTS, "16 oversampling"],
	],
	"FontFile": [[FONT, "fixed_size"]],
	"Theme": [[FONT, "default_font_size"]],
	"AudioStreamGenerator": [[SAMPLES, "mix_rate buffer_length"], [SAMPLES, "48000 buffer_length"]],
	"AudioEffectCapture AudioEffectSpectrumAnalyzer": [[SAMPLES, "48000 buffer_length"]],
	"AudioStreamRandomizer": [[ITEMS, "streams_count"]],
	"AudioStreamPlayer AudioStreamPlayer2D AudioStreamPlayer3D": [[ITEMS, "max_polyphony"]],
	"ItemList PopupMenu OptionButton MenuButton": [[ITEMS, "item_count"]],
	"TabBar": [[PARTS, "tab_count"]],
	"FileDialog": [[PARTS, "option_count"]],
	"Tree": [[PARTS, "columns"]],
	"GridContainer": [[REPEATS, "columns"]],
	"Slider": [[REPEATS, "tick_count"]],
	"Line2D": [[REPEATS, "round_precision"]],
	"Parallax2D": [[REPEATS, "repeat_times repeat_times"]],
	"Curve Curve2D Curve3D": [[ITEMS, "point_count"]],
	"Curve2D": [[LENGTH_2D, "_data"]],
	"Curve3D": [[LENGTH, "_data"]],
	"Skin": [[ITEMS, "bind_count"]],
	"SkeletonProfile": [[PARTS, "bone_size"], [PARTS, "group_size"]],
	"AimModifier3D CopyTransformModifier3D ConvertTransformModifier3D": [[PARTS, "setting_count"]],
	"TwoBoneIK3D IterateIK3D SplineIK3D": [[PARTS, "setting_count"]],
	"BoneTwistDisperser3D SpringBoneSimulator3D": [[PARTS, "setting_count"]],
	"LimitAngularVelocityModifier3D": [[PARTS, "chain_count"]],
	"IterateIK3D": [[ROUNDS, "max_iterations"]],
	"SkeletonModificationStack2D": [[PARTS, "modification_count"]],
	"SkeletonModification2DCCDIK": [[PARTS, "ccdik_data_chain_length"]],
	"SkeletonModification2DFABRIK": [[PARTS, "fabrik_data_chain_length"]],
	"SkeletonModification2DJiggle": [[PARTS, "jiggle_data_chain_length"]],
	"SkeletonModification2DPhysicalBones": [[PARTS, "physical_bone_chain_length"]],
	"AnimationNodeTransition": [[PARTS, "input_count"]],
	"MultiplayerSpawner": [[ITEMS, "_spawnable_scene_count"]],
	"CodeEdit": [[PARTS, "indent_size"]],
	"Shader ShaderInclude": [[DEPTH, "code"]],
	"VisualShaderNodeExpression": [[DEPTH, "expression"]],
	"AnimationNodeStateMachineTransition": [[DEPTH, "advance_expression"]],
	"SoftBody3D": [[ROUNDS, "simulation_precision"]],
}

## For keys that come and go: the class, a pattern for [method String.match], and the measure.
const BY_PATTERN: Array[Array] = [
	["Node", "theme_override_font_sizes/*", FONT],
	["Node", "theme_override_constants/*outline_size", FONT],
	["Theme", "*/font_sizes/*", FONT],
	["Theme", "*/constants/*outline_size", FONT],
	["LabelSettings", "stacked_*/*size", FONT],
	["SkeletonModifier3D", "*/*_count", PARTS],
	["SkeletonModifier3D", "*/*joint_size", PARTS],
	["TileSetAtlasSource", "*/*_count", PARTS],
	["Curve3D", "point_*/*", LENGTH],
	["Curve2D", "point_*/*", LENGTH_2D],
]

## The resources that grow a list to whatever index a key has, and where in the key that is.
const INDEXED: Dictionary[String, String] = {
	"AudioBusLayout": r"(?:^bus|/effect)/([^/]*)",
	"FontFile": r"(?:^cache|/textures)/([^/]*)",
	"TileSet": r"(?:layer|terrain_set|terrain|pattern)_(-?\d+)",
	"TileSetAtlasSource": r"(?:layer|polygon|frame)_(-?\d+)",
}

## Project settings, as rules. The editor reads many of them as it starts.
const SETTINGS := [
	[PIXELS, "display/window/size/viewport_width display/window/size/viewport_height"],
	[SIDE, "display/window/size/viewport_width"],
	[SIDE, "display/window/size/viewport_height"],
	[SIDE, "display/window/size/window_width_override"],
	[SIDE, "display/window/size/window_height_override"],
	[SIDE, "editor/import/atlas_max_width"],
	[PARTS, "threading/worker_pool/max_threads"],
	[PARTS, "navigation/pathfinding/max_threads"],
	[PARTS, "internationalization/pseudolocalization/expansion_ratio"],
	[[32, "bits of buffer size"], "network/limits/packet_peer_stream/max_buffer_po2"],
	[REPEATS, "application/run/frame_delay_msec"],
	[REPEATS, "physics/common/physics_ticks_per_second"],
]
## Any other whole number in these sections sizes a buffer or a loop, and may be at most
## [constant Limits.SETTING_FACTOR] times its default.
const SIZED_SECTIONS: Array[String] = [
	"rendering/",
	"memory/",
	"physics/",
	"audio/driver/",
	"debug/settings/profiler/",
	"editor/movie_writer/",
]

## Import options, as rules. "image" stands for the width and height of the asset at a scale of 1.
const IMPORT_OPTIONS := [
	[PIXELS, "image:x image:y svg/scale svg/scale"],
	[PIXELS, "image:x image:y base_scale base_scale"],
	[REPEATS, "slices/horizontal slices/vertical"],
	[REPEATS, "slices/amount"],
	[REPEATS, "columns rows"],
	[FONT, "msdf_size"],
	[FONT, "msdf_pixel_range"],
	[PARTS, "16 oversampling"],
	[PARTS, "animation/fps"],
	[PARTS, "/meshes/lightmap_texel_size"],
	[PARTS, "/generate_lightmap_uv2_texel_size"],
]
