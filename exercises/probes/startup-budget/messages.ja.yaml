"Deployment `legacy` still runs the same slow application":
  "Deployment `legacy`が、起動の遅い元のアプリケーションを実行している"
"Its liveness probe is as it was":
  "Liveness Probeが元のままである"
"Slowing liveness down would also slow the cure of every later hang.":
  "Liveness Probeの反応を遅くすると、その後ハングが起きるたびに復旧も遅れます。"
"Container `app` has a startup probe":
  "コンテナ`app`にStartup Probeがある"
"Its pod starts, becomes Ready and stays up":
  "Podが起動してReadyになり、動き続けている"
"The startup probe must keep failing until the application listens, and be allowed to fail for that long.":
  "Startup Probeは、アプリケーションが待ち受けを始めるまで失敗し続ける必要があります。また、その間の失敗が許容される設定でなければなりません。"
"`startup-300.yaml` is a valid manifest with a startup probe":
  "`startup-300.yaml`が、Startup Probeを含む有効なマニフェストである"
"An application that needs 300 s is never killed while starting":
  "起動に300秒かかるアプリケーションが、起動中に強制終了されることがない"
"This probe can kill the container after {found} s, and the application may need 300 s. The first probe can run right at D, and F failures have only F−1 periods between them, so what is certain is D + (F−1)×P, not F×P.":
  "このProbeは{found}秒後にコンテナを強制終了する可能性がありますが、アプリケーションの起動には300秒かかることがあります。最初のProbeはちょうどDの時点で実行されることがあり、F回の失敗の間にはF−1周期しかありません。そのため、確実なのはF×PではなくD + (F−1)×Pです。"
"One that never starts is killed within 400 s":
  "いつまでも起動しないアプリケーションが400秒以内に強制終了される"
"This probe may let a dead application sit for {found} s, and the limit is 400 s. The first probe can come a whole period after D, so the latest kill is at D + F×P.":
  "このProbeでは、動かないアプリケーションが{found}秒間放置される可能性があります。上限は400秒です。最初のProbeはDから丸1周期遅れて実行されることがあるため、強制終了は最も遅い場合でD + F×Pの時点になります。"
