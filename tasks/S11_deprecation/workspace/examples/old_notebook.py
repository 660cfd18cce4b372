"""«farm», as it was worked out before the renaming."""

from loam import texture, water

soil = texture.soil_type(sand=42, clay=18)
print(soil, "is one of", len(texture.TYPES), "types")
print(water.available_water(soil, depth_inches=12), "mm to play with")
print(water.volume(25, acres=3), "cubic metres for an inch or so")
