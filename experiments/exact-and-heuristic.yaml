# Up to what size does an exact solver win, and what do the heuristics lose beyond it?
instances:
  - {family: assignment, tasks: [30, 300, 1000], count: 2}
  - {family: chu-beasley, tasks: [30, 100, 500, 5000], count: 2}
  - {family: falkenauer, tasks: [20, 60, 250, 1000], count: 2}
  - {family: job-classes, tasks: [6, 60, 300], count: 2}
  - {family: taillard, tasks: [8, 12, 20, 100], set: {stages: 10}, count: 2}
  - {family: layered, tasks: [10, 30, 100, 1000], count: 2}
  - {family: pipelines, tasks: [10, 30, 100, 1000], set: {nodes: 3}, count: 2}
solvers: [auto, jv, glop, cpsat, ga, greedy, ffd, neh, heft, list]
time: 1s
