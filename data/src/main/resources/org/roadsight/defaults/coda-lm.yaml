# What CODA-LM's annotations leave to its scripts (DLUT-LYZ/CODA-LM). The questions are part of the
# benchmark, so they stand here word for word.
questions:
  general_perception: >-
    There is an image of traffic captured from the perspective of the ego car. Focus on objects
    influencing the ego car's driving behavior: vehicles (cars, trucks, buses, etc.), vulnerable
    road users (pedestrians, cyclists, motorcyclists), traffic signs (no parking, warning,
    directional, etc.), traffic lights (red, green, yellow), traffic cones, barriers,
    miscellaneous(debris, dustbin, animals, etc.). You must not discuss any objects beyond the
    seven categories above. Please describe each object's appearance, position, direction, and
    explain why it affects the ego car's behavior.
  driving_suggestion: >-
    There is an image of traffic captured from the perspective of the ego car. Focus on objects
    influencing the ego car's driving behavior: vehicles (cars, trucks, buses, etc.), vulnerable
    road users (pedestrians, cyclists, motorcyclists), traffic signs (no parking, warning,
    directional, etc.), traffic lights (red, green, yellow), traffic cones, barriers,
    miscellaneous(debris, dustbin, animals, etc.). You must not discuss any objects beyond the
    seven categories above. Please provide driving suggestions for the ego car based on the
    current scene.
  region_perception: >-
    Please describe the object inside the red rectangle in the image and explain why it affect ego
    car driving.

# The groups in which regions are scored. Any other class is miscellaneous.
groups:
  vehicle: [bus, car, construction_vehicle, recreational_vehicle, trailer, tram, tricycle, truck]
  vru: [bicycle, cart, cyclist, moped, motorcycle, pedestrian, stroller, wheelchair]
  traffic_sign: [traffic_sign, warning_sign]
  traffic_light: [traffic_light]
  traffic_cone: [traffic_cone]
  barrier: [barrier, bollard]
