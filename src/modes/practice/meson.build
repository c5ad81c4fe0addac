sources += files(
  'missed_drills.c',
  'practice.c',
)
