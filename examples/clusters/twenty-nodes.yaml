# Twenty servers of three generations in two racks. The figures are illustrative.
# Rates are what one task can count on while its node is full.
cluster:
  network: {rack: 50MB/s, remote: 20MB/s}
  servers:
    - name: old
      count: 8
      racks: [r1, r2]
      cores: 4
      memory: 16GiB
      speed: 0.6
      price: 0.15
      power: {idle: 110, busy: 220}
      storage:
        disk: {capacity: 4TB, read: 30MB/s, write: 20MB/s}
    - name: mid
      count: 8
      racks: [r2, r1]
      cores: 8
      memory: 32GiB
      price: 0.38
      power: {idle: 90, busy: 240}
      storage:
        disk: {capacity: 8TB, read: 40MB/s, write: 30MB/s}
        ssd: {capacity: 800GB, read: 120MB/s, write: 80MB/s}
    - name: new
      count: 4
      racks: [r1, r2]
      cores: 16
      memory: 64GiB
      speed: 1.6
      price: 1.10
      power: {idle: 120, busy: 400}
      storage:
        ssd: {capacity: 4TB, read: 200MB/s, write: 150MB/s}
        ram: {capacity: 8GiB, read: 1GB/s, write: 800MB/s}
