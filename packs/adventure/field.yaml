name: The tourney field
map: field
grid: squares
size: [14, 9]
walls:
  - [[9, 5], [9, 8]]
tokens:
  - { actor: Brannoc, at: [1, 6] }
  - { actor: Isolde, at: [2, 7] }
  # A lance's length apart.
  - { actor: Warhorse, at: [3, 1] }
  - { actor: Knight, rides: Warhorse }
  - { actor: Warhorse, at: [7, 1], side: hostile }
  - { actor: Knight, rides: Warhorse, side: hostile }
  # A blast of 3 m on the brazier at [7, 6] reaches all but the last, who is behind the wall.
  - { actor: Skeleton, at: [6, 6] }
  - { actor: Skeleton, at: [7, 5] }
  - { actor: Skeleton, at: [6, 5] }
  - { actor: Skeleton, at: [7, 7] }
  - { actor: Skeleton, at: [6, 7] }
  - { actor: Skeleton, at: [9, 6] }
