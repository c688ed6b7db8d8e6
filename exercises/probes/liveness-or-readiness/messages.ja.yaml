"Only the probes of `storefront` have been changed":
  "`storefront`で変更されたのはProbeだけである"
"It is not restarted while the database is down":
  "データベースが使えない間も再起動されない"
"The liveness probe requests `{found}`, which fails while the database is down.":
  "Liveness Probeは`{found}`に問い合わせていますが、これはデータベースが使えない間は失敗します。"
"The startup probe fails while the database is down, and a startup probe that fails also restarts the container.":
  "Startup Probeは、データベースが使えない間は失敗します。Startup Probeの失敗でも、コンテナは再起動されます。"
"The liveness probe must pass even when the database cannot be reached.":
  "Liveness Probeは、データベースに接続できないときも成功する必要があります。"
"It is restarted when it hangs":
  "ハングすると再起動される"
"The probe can take {found} seconds to act, and the limit is 120.":
  "Probeが反応するまでに最大{found}秒かかりますが、上限は120秒です。"
"The liveness probe must fail when the process hangs. A process that hangs still accepts connections.":
  "Liveness Probeは、プロセスがハングしたら失敗する必要があります。ハングしたプロセスでも、接続は受け付けます。"
"It gets traffic while the database is up, and not while it is down":
  "データベースが使える間だけトラフィックを受け取る"
"The readiness probe requests `{found}`, which does not report whether the database is up.":
  "Readiness Probeは`{found}`に問い合わせていますが、これではデータベースが使えるかどうかはわかりません。"
"The readiness probe must ask the application, and pass exactly while the application can reach the database.":
  "Readiness Probeはアプリケーションに問い合わせ、アプリケーションがデータベースに接続できる間だけ成功する必要があります。"
"Only the probes of `pricing` have been changed":
  "`pricing`で変更されたのはProbeだけである"
"It has a gRPC liveness probe and a gRPC readiness probe on port 9090, which act within 120 seconds":
  "ポート9090に対するgRPCのLiveness ProbeとReadiness Probeがあり、120秒以内に反応する"
"The liveness probe asks for the service name `{found}`, which fails while the database is down.":
  "Liveness Probeはサービス名`{found}`を指定していますが、これはデータベースが使えない間は失敗します。"
"The readiness probe asks for the service name `{found}`, which does not report whether the database is up.":
  "Readiness Probeはサービス名`{found}`を指定していますが、これではデータベースが使えるかどうかはわかりません。"
"`inventory-db` has 1 Ready replica, and is otherwise unchanged":
  "`inventory-db`にReadyなレプリカが1つあり、それ以外は変更されていない"
"`storefront` is Ready and keeps running":
  "`storefront`がReadyで、動き続けている"
"`pricing` is Ready and keeps running":
  "`pricing`がReadyで、動き続けている"
"The readiness probe asks for `{found}`, which the application does not have. So the Pod cannot become Ready.":
  "Readiness Probeは`{found}`に問い合わせていますが、アプリケーションにはそれがありません。そのため、PodはReadyになれません。"
