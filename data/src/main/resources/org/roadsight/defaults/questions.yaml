# The questions that "roadsight generate" asks. To change them, copy this file into the workspace.
# docs/questions.md lists the rules and their slots.
#
# Every token costs time, so keep wordings short. Tokens that open several questions of a frame
# are paid for once, which is why all box questions start alike. A choice starts with "which",
# "what" or "where", so that it cannot be taken for a yes-or-no question.
most_per_frame: 32

# For each source and side.
most_triples: 4000

# For classes whose name or plural does not fit into a sentence.
phrases:
  construction: {one: construction object, many: construction objects}
  debris: {one: piece of debris, many: pieces of debris}
  fallen cargo: {one: piece of fallen cargo, many: pieces of fallen cargo}
  firesmoke: {one: fire or smoke, many: fire or smoke}
  fire: {one: fire, many: fire}
  weather: {one: bad weather, many: bad weather}
  jam: {one: traffic jam, many: traffic jams}

# What questions about three cameras look for. The objects of a risk are those that it affects or,
# without that key, its causes.
hazards:
  - {factor: heavy traffic, causes: [jam], affects: vehicle}
  - {factor: slippery road, causes: [rain, snow], affects: vehicle}
  - {factor: poor visibility, causes: [fog, dust], affects: vehicle}
  - {factor: accident, causes: [accident]}
  - {factor: fire or smoke, causes: [firesmoke]}
  - {factor: spill, causes: [spill]}
  - {factor: roadworks, causes: [construction]}

templates:
  - name: is-there
    task: recognition
    rule: presence
    wordings:
      - "Can you see any {many}? Answer yes or no."
      - "Does this show any {many}? Answer yes or no."
      - "Any {many} in view? Answer yes or no."
  - name: what-kinds
    task: recognition
    rule: kinds
    most: 2
    balanced: true
    wordings:
      - "Which of these are visible: {options}? List them or say none."
      - "What can you see: {options}? List them or say none."

  - name: how-many
    task: counting
    rule: count
    wordings:
      - "How many {many} are there? Give a number."
      - "How many {many} are visible? Give a number."
      - "Count the {many}. Give a number."

  - name: where-all
    task: localization
    rule: boxes
    wordings:
      - "Answer with {box}, or none. Locate all {many}."
      - "Answer with {box}, or none. Where is each {one}?"
  - name: where-largest
    task: localization
    rule: largest_box
    wordings:
      - "Answer with {box}, or none. Locate the largest {one}."
      - "Answer with {box}, or none. Where is the largest {one}?"
  - name: which-side
    task: localization
    rule: side_of_picture
    most: 1
    balanced: true
    wordings:
      - "Which side of the picture is the largest {one} on: {options}?"
      - "Where in the picture is the largest {one}: {options}?"
  - name: which-side-of
    task: localization
    rule: side_of_other
    most: 1
    balanced: true
    wordings:
      - "Where is the largest {one}: {options} of the largest {other}?"
      - "Which side of the largest {other} is the largest {one} on: {options}?"

  - name: time-period
    task: background
    rule: time_period
    balanced: true
    wordings:
      - "Which is it: {options}?"
      - "When was this taken: {options}?"
  - name: road-type
    task: background
    rule: highway
    balanced: true
    wordings:
      - "Is this a highway? Answer yes or no."
      - "Is this road a highway? Answer yes or no."
  - name: weather
    task: background
    rule: one_of
    classes: [dust, fog, rain, snow]
    otherwise: clear
    balanced: true
    wordings:
      - "What is the weather: {options}?"
      - "Which fits the weather: {options}?"
  - name: traffic-state
    task: background
    rule: any_of
    classes: [jam]
    balanced: true
    wordings:
      - "Is the traffic jammed? Answer yes or no."
      - "Is the road congested? Answer yes or no."
  - name: busier-half
    task: background
    rule: busier_half
    classes: [car, truck]
    most: 1
    balanced: true
    wordings:
      - "Which half of the picture has more {many}: {options}?"
      - "Where in the picture are most {many}: {options}?"

  - name: more-common
    task: reasoning
    rule: more
    most: 2
    balanced: true
    wordings:
      - "Which is more common here: {options}?"
      - "Which are there more of: {options}?"
  - name: nearer
    task: reasoning
    rule: nearer
    most: 2
    balanced: true
    wordings:
      - "Which comes nearest to the camera: {options}?"
      - "What is closest to the camera: {options}?"
  - name: heavy-ban
    task: reasoning
    rule: any_of
    classes: [truck, bus]
    balanced: true
    wordings:
      - "Would a ban on trucks and buses affect anyone here? Answer yes or no."
      - "Would anyone here break a ban on trucks and buses? Answer yes or no."
  - name: motorcycle-licence
    task: reasoning
    rule: any_of
    classes: [motorcycle]
    balanced: true
    wordings:
      - "Does anyone here need a motorcycle licence? Answer yes or no."
      - "Must anyone here hold a motorcycle licence? Answer yes or no."
  - name: emergency
    task: reasoning
    rule: any_of
    classes: [accident, firesmoke]
    balanced: true
    wordings:
      - "Does a crash or fire need a response? Answer yes or no."
      - "Should crews be sent for a crash or fire? Answer yes or no."
  - name: poor-grip
    task: reasoning
    rule: any_of
    classes: [rain, snow]
    balanced: true
    wordings:
      - "Could the weather make the road slippery? Answer yes or no."
      - "Is the weather likely to reduce grip? Answer yes or no."
  - name: warning
    task: reasoning
    rule: one_of
    classes: [accident, spill, construction]
    otherwise: nothing
    balanced: true
    wordings:
      - "What should drivers be warned of: {options}?"
      - "What could close a lane here: {options}?"

  - name: ground-all
    task: grounding
    rule: every_box
    classes: [motorcycle, pedestrian]
    wordings:
      - "Answer with {box}, or none. Find every {one}."
      - "Answer with {box}, or none. Mark all {many}."
  - name: which-cameras
    task: camera_id
    rule: risky_cameras
    wordings:
      - "Check cameras {cameras} for {hazards}. Which show a risk? Give only their IDs."
      - "Check cameras {cameras} for {hazards}. List only the IDs of those with a risk."
  - name: what-risks
    task: risk
    rule: risks
    wordings:
      - "Check cameras {cameras} for {hazards}. Name each risk's camera, objects and direction."
      - "Check cameras {cameras} for {hazards}. Describe each risk, with camera, objects and direction."

  - name: caption
    task: caption
    rule: caption
    wordings:
      - "Describe the scene briefly."
      - "Write a short caption."
