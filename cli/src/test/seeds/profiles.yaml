tiers:
  slow: {description: Old disks, capacity: 1TB, read: 20MB/s, write: 10MB/s}
servers:
  old: {cores: 4, memory: 8GiB, storage: {disk: {profile: slow}}}
  older: {profile: old, speed: 0.5}
clusters:
  attic: {servers: [{name: n, profile: older, count: 3}]}
