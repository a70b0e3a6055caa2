# Saved scenarios name these profiles, so their figures never change; a correction gets a new name.
# A tier's rates are the whole device's. A server divides them by its usable cores.
tiers:
  disk: {description: A 7200 rpm hard disk, source: illustrative, capacity: 4TB, read: 160MB/s, write: 140MB/s}
  ssd: {description: A SATA SSD, source: illustrative, capacity: 960GB, read: 540MB/s, write: 480MB/s}
  nvme: {description: A PCIe 4 NVMe drive, source: illustrative, capacity: 3.84TB, read: 6GB/s, write: 3.6GB/s}
  ram: {description: A RAM disk, source: illustrative, capacity: 16GiB, read: 12GB/s, write: 9.6GB/s}
  archive: {description: Dense and slow disks, source: illustrative, capacity: 64TB, read: 120MB/s, write: 40MB/s}
  stas-disk: &stas
    description: The storage-tag test bed's disk
    source: "Qureshi et al. 2017 give the speeds 1 : 4 : 12 and the hosts' devices; the base rate and each machine's share are illustrative"
    capacity: 300GB
    read: 100MB/s
    write: 100MB/s
  stas-ssd: {<<: *stas, description: "Its SSD, 4 times as fast", capacity: 40GB, read: 400MB/s, write: 400MB/s}
  stas-ram: {<<: *stas, description: "Its RAM disk, 12 times as fast", capacity: 2GiB, read: 1200MB/s, write: 1200MB/s}
servers:
  disk-box:
    description: An old Hadoop node with four disks
    source: illustrative
    cores: 8
    memory: 24GiB
    reserved: {cores: 1, memory: 4GiB}
    speed: 0.6
    price: 0.22
    power: {idle: 150, busy: 290}
    storage: {disk: {capacity: 8TB, read: 60MB/s, write: 50MB/s}}
  general:
    description: A balanced node with a disk and an SSD
    source: illustrative
    cores: 16
    memory: 64GiB
    reserved: {cores: 1, memory: 4GiB}
    price: 0.77
    power: {idle: 100, busy: 320}
    storage: {ssd: {profile: ssd}, disk: {profile: disk}}
  compute:
    description: Many fast cores with little memory
    source: illustrative
    cores: 32
    memory: 64GiB
    reserved: {cores: 1, memory: 4GiB}
    speed: 1.3
    price: 1.45
    power: {idle: 120, busy: 480}
    storage: {ssd: {profile: ssd}}
  memory:
    description: Much memory, with a RAM disk
    source: illustrative
    cores: 16
    memory: 256GiB
    reserved: {cores: 1, memory: 24GiB}
    price: 1.35
    power: {idle: 130, busy: 360}
    storage: {ssd: {profile: ssd}, ram: {profile: ram}}
  nvme:
    description: A new node with NVMe
    source: illustrative
    cores: 32
    memory: 256GiB
    reserved: {cores: 2, memory: 8GiB}
    speed: 1.4
    price: 2.7
    power: {idle: 140, busy: 540}
    storage: {nvme: {profile: nvme}}
  gpu:
    description: Four GPUs, as the label gpu and four slots of the kind gpu
    source: illustrative
    cores: 48
    memory: 192GiB
    reserved: {cores: 2, memory: 8GiB}
    speed: 1.2
    labels: [gpu]
    slots: {gpu: 4}
    price: 5.6
    power: {idle: 300, busy: 1700}
    storage: {nvme: {profile: nvme}}
  archive:
    description: Cold storage with few cores
    source: illustrative
    cores: 4
    memory: 16GiB
    reserved: {cores: 1, memory: 4GiB}
    speed: 0.6
    price: 0.45
    power: {idle: 130, busy: 190}
    storage: {archive: {profile: archive}}
  stas-vm:
    description: A worker of the storage-tag test bed
    source: Qureshi et al. 2017, table 2; speeds of processors are not given there
    cores: 2
    memory: 4GiB
    storage: {disk: {profile: stas-disk}, ssd: {profile: stas-ssd}, ram: {profile: stas-ram}}
clusters:
  stas-testbed:
    description: The five virtual machines of the storage-tag paper
    source: Qureshi et al. 2017, tables 1 and 2; the network and the master's taking tasks are illustrative
    network: {rack: 500Mbit/s}
    servers:
      - {name: master, profile: stas-vm, cores: 6, memory: 16GiB, racks: xeon}
      - {name: slave1, profile: stas-vm, racks: xeon}
      - {name: slave2, profile: stas-vm, racks: i5}
      - {name: slave3, profile: stas-vm, racks: i5}
      - {name: slave4, profile: stas-vm, racks: i5}
  small:
    description: Four general nodes in a rack
    source: illustrative
    network: {rack: 650Mbit/s}
    servers: [{profile: general, count: 4}]
  mixed:
    description: 24 nodes of four generations in two racks
    source: illustrative
    network: {rack: 650Mbit/s, remote: 250Mbit/s}
    servers:
      - {profile: disk-box, count: 10, racks: [r1, r2]}
      - {profile: general, count: 8, racks: [r1, r2]}
      - {profile: nvme, count: 4, racks: [r1, r2]}
      - {profile: gpu, count: 2, racks: [r1, r2]}
  warehouse-600:
    description: 600 disk boxes in 15 racks
    source: illustrative
    network: {rack: 140Mbit/s, remote: 60Mbit/s}
    servers: [{profile: disk-box, count: 600, racks: &racks [r1, r2, r3, r4, r5, r6, r7, r8, r9, r10, r11, r12, r13, r14, r15]}]
  warehouse-3000:
    description: 3,000 disk boxes in 15 racks
    source: illustrative
    network: {rack: 140Mbit/s, remote: 60Mbit/s}
    servers: [{profile: disk-box, count: 3000, racks: *racks}]
rentals:
  cloud:
    description: What a price list does not say of rented servers; rates are for one task
    source: illustrative
    network: {rack: 400Mbit/s}
    reserved-cores: 1
    reserved-memory: 2GiB
    hdd: 20MB/s
    ssd: 50MB/s
    nvme: 100MB/s
    volume: 20MB/s
    volume-per-core: 50GB
    volume-price: 0.08
