Riding saddle:
  icon: saddle
  kg: 9
  military: false

Military saddle:
  icon: saddle
  description: High in front and behind, so that a hurt rider stays in it.
  kg: 14
  military: true
