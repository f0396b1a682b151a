# A weapon's `ammunition` is one of these names. The weight is that of one piece.

Arrows:
  icon: arrows
  quantity: 20
  kg: 0.05

Bolts:
  icon: bolts
  quantity: 20
  kg: 0.07
