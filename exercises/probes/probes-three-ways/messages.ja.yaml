"Pod `web-http` runs nginx":
  "Pod `web-http`がnginxを実行している"
"It has an HTTP liveness probe for `/` on port 80":
  "ポート80の`/`に対するHTTPのLiveness Probeがある"
"It is Ready and stays up":
  "Readyで、動き続けている"
"The probe really passes":
  "Probeが実際に成功する"
"Pod `web-tcp` runs nginx":
  "Pod `web-tcp`がnginxを実行している"
"It has a TCP readiness probe on port 80":
  "ポート80に対するTCPのReadiness Probeがある"
"Pod `worker-exec` runs busybox":
  "Pod `worker-exec`がbusyboxを実行している"
"It has an exec liveness probe":
  "execのLiveness Probeがある"
"A container lives only as long as its command, and its liveness probe must pass.":
  "コンテナが動き続けるのは、コマンドが動いている間だけです。また、Liveness Probeも成功する必要があります。"
"`/tmp/healthy` exists in it":
  "コンテナ内に`/tmp/healthy`が存在する"
"The container's command should create the file and leave it there.":
  "コンテナのコマンドでファイルを作成し、そのまま残しておいてください。"
"The probe passes while the file exists":
  "ファイルが存在する間はProbeが成功する"
"An exec probe runs one program directly, with no shell, so each word is its own list item.":
  "execのProbeは、シェルを介さずに1つのプログラムを直接実行します。そのため、単語ごとにリストの別々の要素にします。"
"The probe fails once the file is gone":
  "ファイルがなくなるとProbeが失敗する"
"The probe's command must exit with a status other than 0 when `/tmp/healthy` is missing.":
  "`/tmp/healthy`がないとき、Probeのコマンドは0以外の終了コードで終了する必要があります。"
