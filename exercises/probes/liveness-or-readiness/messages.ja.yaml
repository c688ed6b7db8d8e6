"`storefront` is the same application, with the same database":
  "`storefront`のアプリケーションと接続先のデータベースが変わっていない"
"It is not restarted while the database is away":
  "データベースが使えない間も再起動されない"
"The copy's database was made unreachable. A restart would not cure that.":
  "コピーをデータベースに接続できない状態にして試しました。この状態は、再起動しても直りません。"
"It is restarted when it hangs":
  "ハングすると再起動される"
"The copy was made to hang. A hung process still accepts connections.":
  "コピーをハングさせて試しました。ハングしたプロセスでも、接続は受け付けます。"
"It gets no traffic while the database is away":
  "データベースが使えない間はトラフィックを受け取らない"
"`pricing` is the same application, with the same database":
  "`pricing`のアプリケーションと接続先のデータベースが変わっていない"
"It has a gRPC liveness probe and a gRPC readiness probe, on port 9090":
  "ポート9090に対するgRPCのLiveness ProbeとReadiness Probeがある"
"The copy's database was made unreachable. A service name that the server does not know fails too.":
  "コピーをデータベースに接続できない状態にして試しました。サーバーが知らないサービス名を指定した場合も、Probeは失敗します。"
"With no service name, the server reports only on its own process.":
  "サービス名を指定しないと、サーバーは自身のプロセスの状態しか報告しません。"
"`inventory-db` is up":
  "`inventory-db`が稼働している"
"`storefront` is Ready and stays up":
  "`storefront`がReadyで、動き続けている"
"`pricing` is Ready and stays up":
  "`pricing`がReadyで、動き続けている"
