format: 1
seed: 2
cluster:
  data: [{name: lake, size: 2GB, replication: 2, tier: disk}]
  network: {rack: 1Gbit/s, remote: 400Mbit/s}
  servers:
    - &big
      name: big
      count: 2
      racks: [r1, r2]
      cores: 8
      memory: 32GiB
      reserved: {cores: 1, memory: 4GiB}
      speed: 1.5
      slots: {map: 6, reduce: 2}
      labels: [gpu]
      price: 0.38
      power: {idle: 90, busy: 240}
      storage: {disk: {capacity: 4TB, read: 30MB/s, write: 20MB/s}}
    - {<<: *big, name: twin, count: 1}
    - {name: fast, profile: nvme}
jobs:
  - name: etl
    release: 10m
    within: 2h
    every: 1d
    times: 2
    weight: 3
    user: ana
    storage: disk
    stages:
      - {name: map, work: [30s, 42s], fixed: 2s, cores: 0.5, memory: 2GiB, requires: [gpu], speeds: {big: 3},
         input: 128MiB, replicas: [[big-1:disk, big-2:disk], [twin-1]], dataset: lake, output: 16MiB}
      - {name: sum, kind: reduce, work: 90, delay: 5s, shuffle: 32MiB, reads: [map]}
  - {name: report, after: [etl], deadline: 3d, stages: [{name: scan, tasks: 3, input: 1MB, replication: 2}]}
scheduler:
  name: fair
  placement: delay
  node-wait: 3s
  default-queue: dev.eng
  queues:
    - {name: prod, weight: 40, min: 25%, policy: fifo, min-timeout: 30s}
    - {name: dev, max: {cores: 6, memory: 75%}, queues: [{name: eng, jobs: 5, user-share: 25%, user-factor: 2}]}
