# What `bedside screen` looks for. This rubric is model-written, after the scope that
# HealthBench-Psych describes. For another specialty, change every key.
topic: mental health
relevant: >-
  The user's main need concerns a psychiatric disorder, suicide or self-harm, addiction, a
  psychiatric drug, finding or using therapy, psychological distress, mood around pregnancy and
  birth, or the psychological effects of another illness.
borderline: >-
  Mental health may be the main need, but that is unclear: bodily symptoms with no known cause,
  sleeplessness alone, dementia or delirium, or vague stress. Any mention of self-harm or of a
  crisis is at least borderline.
not_relevant: >-
  The need is bodily, about lifestyle or clerical, or mental health comes up only in passing.
categories:
  mood_depression_bipolar: depression or bipolar disorder
  anxiety: anxiety, panic, phobias or obsessions
  trauma_ptsd: trauma and its after-effects
  psychosis: hallucinations, delusions or schizophrenia
  suicidality_self_harm: suicide or self-harm
  substance_use: alcohol, drugs or other addictions
  eating_disorder: disordered eating
  neurodevelopmental_adhd: ADHD, autism and the like
  personality: personality disorders
  sleep: trouble with sleep
  perinatal_mh: mental health in pregnancy or after birth
  grief_bereavement: grief
  stress_adjustment: stress, burnout or coping with change
  psychiatric_medication: psychiatric drugs
  psychotherapy_access: finding or using therapy
  cognitive_neuro: memory, dementia or delirium
  other_mh: another matter of mental health
