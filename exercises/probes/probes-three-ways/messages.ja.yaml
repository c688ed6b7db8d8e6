"Pod `web-http` runs nginx":
  "Pod `web-http`がnginxを実行している"
"It has an HTTP liveness probe for `/` on port 80, which can restart the container":
  "ポート80の`/`に対するHTTPのLiveness Probeがあり、コンテナを再起動できる"
"`restartPolicy` is `{found}`, so a container that fails its probe is killed and not restarted.":
  "`restartPolicy`が`{found}`なので、Probeに失敗したコンテナは強制終了されるだけで、再起動されません。"
"It is Ready and keeps running":
  "Readyで、動き続けている"
"The probe passes":
  "Probeが実際に成功する"
"Pod `web-tcp` runs nginx":
  "Pod `web-tcp`がnginxを実行している"
"It has a TCP readiness probe on port 80":
  "ポート80に対するTCPのReadiness Probeがある"
"Pod `worker-exec` runs busybox":
  "Pod `worker-exec`がbusyboxを実行している"
"It has an exec liveness probe, which can restart the container":
  "execのLiveness Probeがあり、コンテナを再起動できる"
"The command `{found}` ends after a short sleep, and the container must keep running.":
  "コマンド`{found}`は短いsleepの後に終了しますが、コンテナは動き続ける必要があります。"
"A container runs only while its command runs and its liveness probe passes.":
  "コンテナが動き続けるのは、コマンドが動いている間だけです。また、Liveness Probeも成功する必要があります。"
"`/tmp/healthy` exists in it":
  "コンテナ内に`/tmp/healthy`が存在する"
"The command `{found}` deletes the file after a while.":
  "コマンド`{found}`は、しばらくするとファイルを削除します。"
"The container's command must create the file and keep it.":
  "コンテナのコマンドでファイルを作成し、そのまま残しておいてください。"
"The probe passes while the file exists":
  "ファイルが存在する間はProbeが成功する"
"An exec probe runs one program directly, with no shell, so each word must be a separate list item.":
  "execのProbeは、シェルを介さずに1つのプログラムを直接実行します。そのため、単語ごとにリストの別々の要素にします。"
"The container creates the file itself, and the probe fails when the file is deleted":
  "コンテナ自身がファイルを作成し、ファイルが削除されるとProbeが失敗する"
"The probe's command must exit with a status other than 0 when `/tmp/healthy` is missing.":
  "`/tmp/healthy`がないとき、Probeのコマンドは0以外の終了コードで終了する必要があります。"
"An init container creates the file, and it does not run again when the container restarts.":
  "Initコンテナがファイルを作っていますが、Initコンテナはコンテナの再起動時には再実行されません。"
