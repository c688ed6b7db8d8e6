"The image, command and environment of `legacy` are unchanged":
  "`legacy`のイメージ、コマンド、環境変数が変更されていない"
"Its liveness probe is unchanged":
  "Liveness Probeが元のままである"
"The liveness probe must still detect a hang within seconds.":
  "Liveness Probeは、引き続きハングを数秒で検知する必要があります。"
"Container `app` has a startup probe":
  "コンテナ`app`にStartup Probeがある"
"Its Pod always has time to start, becomes Ready and keeps running":
  "Podに起動の時間が常に確保され、Readyになって動き続けている"
"The startup probe can kill the container after {found} s, and the application needs ${{ start_seconds }} s. Only `initialDelaySeconds + (failureThreshold - 1) * periodSeconds` is guaranteed.":
  "Startup Probeは{found}秒後にコンテナを強制終了する可能性がありますが、アプリケーションには${{ start_seconds }}秒必要です。保証されるのは`initialDelaySeconds + (failureThreshold - 1) * periodSeconds`だけです。"
"The startup probe uses port `{found}`, and the application listens on port 8080.":
  "Startup Probeはポート`{found}`を使っていますが、アプリケーションはポート8080で待ち受けます。"
"The startup probe must fail until the application listens, and then pass.":
  "Startup Probeは、アプリケーションが待ち受けを始めるまでは失敗し、その後は成功する必要があります。"
"`startup-300.yaml` is a valid manifest, and its startup probe sends the same request":
  "`startup-300.yaml`が有効なマニフェストで、Startup Probeのリクエストが元のままである"
"The probe's path is `{found}`. It must stay `/healthz`.":
  "Probeのパスが`{found}`になっています。`/healthz`のままにしてください。"
"The probe's port is `{found}`. It must stay 8080.":
  "Probeのポートが`{found}`になっています。8080のままにしてください。"
"An application that needs 300 s is never killed while starting":
  "起動に300秒かかるアプリケーションが、起動中に強制終了されることがない"
"This probe can kill the container after {found} s, and the application may need 300 s. The first probe can run exactly at D, and there are only F−1 periods between F failures. So the guaranteed time is D + (F−1)×P, not F×P.":
  "このProbeは{found}秒後にコンテナを強制終了する可能性がありますが、アプリケーションの起動には300秒かかることがあります。最初のProbeはちょうどDの時点で実行されることがあり、F回の失敗の間にはF−1周期しかありません。そのため、確実なのはF×PではなくD + (F−1)×Pです。"
"An application that never starts is killed within 400 s":
  "いつまでも起動しないアプリケーションが400秒以内に強制終了される"
"This probe can take {found} s to kill an application that never starts, and the limit is 400 s. The first probe can run a whole period after D, so the latest kill is at D + F×P.":
  "このProbeでは、動かないアプリケーションが{found}秒間放置される可能性があります。上限は400秒です。最初のProbeはDから丸1周期遅れて実行されることがあるため、強制終了は最も遅い場合でD + F×Pの時点になります。"
