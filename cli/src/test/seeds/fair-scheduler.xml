<allocations>
  <defaultQueueSchedulingPolicy>drf</defaultQueueSchedulingPolicy>
  <userMaxAppsDefault>4</userMaxAppsDefault>
  <queue name="etl">
    <weight>2.5</weight>
    <minResources>1024 mb, 2 vcores</minResources>
    <maxResources>55% memory, 30% cpu</maxResources>
    <minSharePreemptionTimeout>60</minSharePreemptionTimeout>
    <queue name="night"><maxRunningApps>3</maxRunningApps><schedulingPolicy>fifo</schedulingPolicy></queue>
  </queue>
  <queuePlacementPolicy><rule name="specified" create="false"/><rule name="default" queue="etl.night"/></queuePlacementPolicy>
</allocations>
