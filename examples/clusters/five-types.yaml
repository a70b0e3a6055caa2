# Five types of server on offer, for size.
network: {rack: 650Mbit/s, remote: 250Mbit/s}
servers:
  - {profile: general, count: {max: 300}, storage: {disk: {profile: disk}}}
  - {profile: disk-box, count: {max: 300}}
  - {profile: compute, count: {max: 300}, storage: {disk: {profile: ssd}}}
  - {profile: memory, count: {max: 300}, storage: {disk: {profile: ssd}}}
  - {profile: nvme, count: {max: 300}, storage: {disk: {profile: nvme}}}
