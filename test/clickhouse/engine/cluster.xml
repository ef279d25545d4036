<!-- A cluster whose one shard is this engine, so no connection is made. -->
<clickhouse>
  <tcp_port>9000</tcp_port>
  <remote_servers>
    <alone>
      <shard><replica><host>localhost</host><port>9000</port></replica></shard>
    </alone>
  </remote_servers>
</clickhouse>
