name: The broken bridge
map: bridge
grid: squares
size: [16, 10]
walls:
  - [[2, 2], [4, 2]]
  - [[6, 2], [14, 2]]
  - [[2, 8], [14, 8]]
ledges:
  The broken span: { depth: 6, corners: [[4, 2], [6, 2], [6, 5], [4, 5]] }
slippery:
  Black ice: { steps: 3, corners: [[12, 2], [14, 2], [14, 8], [12, 8]] }
tokens:
  # One push from the troll leaves Brannoc on the brink.
  - { actor: Brannoc, at: [7, 4] }
  - { actor: Isolde, at: [7, 6] }
  - { actor: Troll, at: [8, 4] }
  - { actor: Skeleton, at: [10, 4] }
  - { actor: Skeleton, at: [8, 3] }
  - { actor: Skeleton, at: [8, 6] }
  - { actor: Warhorse, at: [10, 6] }
  - { actor: Knight, rides: Warhorse }
