# What writers are asked. To change it, copy this file into the workspace.
#
# {caption}   the writer's base caption, if it passed the checks
# {labels}    what the labels prove, in a few sentences
# {answers}   the frame's template questions with their answers
# {accepted}  the written questions and answers that reviewers have accepted

# How many reviewers' answers to a risk analysis are kept.
references: 3

# What the captions answer in a dataset.
caption_question: Describe the picture.

json:
  # A writer that cannot do this is asked the plain questions instead.
  trial: |
    A traffic camera shows a wet road at night, with a long queue of cars.
    Write two yes-or-no questions about it. Reply with only this JSON:
    {"questions": [{"task": "background", "question": "...", "answer": "yes or no", "reason": "..."}]}

  base_caption: |
    This picture is from a fixed traffic camera. Describe it in two or three sentences: the road and
    its surroundings, the light, the weather and the traffic.
    State only what is certain in the picture. Do not guess at places, causes or exact numbers, and
    leave out any text that the camera has printed on it. Reply with only the description.

  questions: |
    This picture is from a fixed traffic camera. You are writing questions to teach and test a model
    that will see only the picture.

    A description, which may have mistakes:
    {caption}

    What is known for certain:
    {labels}

    Questions that have been asked already:
    {answers}

    Write four "background" and four "reasoning" questions.
    - Background: the weather, the road surface, the light, congestion, and things that the questions
      above leave out, such as signs, markings, bridges, buildings and plants.
    - Reasoning: the cause of what can be seen, events that go with it, what a road user intends, and
      what may happen next.
    - Each is answered with a clear yes or no, on which careful viewers would agree. Leave out a
      question rather than guess. Make about half of the answers no.
    - Each needs the picture. Do not hint at the answer, do not take for granted a thing that is not
      there, and do not mention the description or these notes.
    - Give as the reason one sentence on what in the picture shows it.

    Reply with only this JSON:
    {"questions": [{"task": "background or reasoning", "question": "...", "answer": "yes or no", "reason": "..."}]}

  optimized_caption: |
    This picture is from a fixed traffic camera. Write one paragraph that describes it, from the
    material below.

    A first description, which may have mistakes:
    {caption}

    What is known for certain:
    {labels}

    Questions with correct answers:
    {answers}
    {accepted}

    Begin with the road and its setting, go on to the road users with their numbers and places, and
    end with any event or hazard. Where the first description and the answers differ, follow the
    answers. Add nothing that is not certain, do not list what is absent, and do not mention this
    material. Reply with only the paragraph.

  risks: |
    These pictures are from the traffic cameras {cameras}, which watch different roads. Look at each
    for these factors, and for no others: {factors}.
    Any number of the cameras may show a risk, or none. Report only what you can see.

    The road directions are:
    {directions}

    For each risk give the camera, the factor, the kinds of road user or object involved, the
    direction (null if you cannot tell), and one or two sentences on what shows it and why it is
    dangerous. Reply with only this JSON, with an empty list if there is no risk:
    {"risks": [{"camera": "...", "factor": "...", "objects": ["..."], "direction": null, "explanation": "..."}]}

  retry: Reply with nothing but the JSON, and keep it short.
  retry_caption: The picture shows a public road. Describe it in at most three short sentences.

plain:
  base_caption: Describe the road and its surroundings in one sentence.

  # Comes once, between the picture and its questions.
  context: "{labels}"
  yes_or_no: "{question} Answer yes or no."

  # Both of a pair are asked, and must get different answers. One of the two is kept, by lot, so that
  # yes and no are equally common.
  questions:
    - {task: background, question: "Is it raining?", opposite: "Is the weather dry?"}
    - {task: background, question: "Is there a traffic jam?", opposite: "Is the traffic flowing freely?"}
    - {task: background, question: "Is it dark outside?", opposite: "Is it bright outside?"}
    - {task: background, question: "Is the road curved?", opposite: "Is the road straight?"}
    - {task: background, question: "Are there trees beside the road?", opposite: "Is the roadside without trees?"}
    - {task: reasoning, question: "Should drivers turn their headlights on?", opposite: "Is there enough daylight to drive without lights?"}
    - {task: reasoning, question: "Will drivers be delayed here?", opposite: "Can drivers pass without delay?"}
    - {task: reasoning, question: "Is the road blocked?", opposite: "Is the road open to traffic?"}
    - task: reasoning
      question: Will a lane have to be closed?
      opposite: Can all lanes stay open?
      with: [accident, spill, firesmoke, construction]
    - task: reasoning
      question: Is someone about to cross the road?
      opposite: Is everyone keeping off the road?
      with: [pedestrian]

  optimized_caption: |
    {caption} {labels}
    {accepted}
    Describe the road and its traffic in two sentences.

  # By the factors of questions.yaml.
  hazards:
    heavy traffic: Is there a traffic jam?
    slippery road: Is the road wet or covered in snow?
    poor visibility: Is there fog or dust in the air?
    accident: Has there been a crash?
    spill: Is there debris on the road?
  other_hazard: Does the picture show {factor}?
  explanation: Describe the {factor} in one sentence.

  retry: Say only "yes" or "no".
  retry_caption: Write one short sentence.
