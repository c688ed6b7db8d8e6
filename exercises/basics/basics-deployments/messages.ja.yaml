"Deployment `${{ apps[0] }}` runs 2 replicas of `nginx:1.27`":
  "Deployment `${{ apps[0] }}`が`nginx:1.27`を2レプリカで動かしている"
"The Deployment's number of replicas is {found}. It must be 2. Change it with `kubectl scale deployment ${{ apps[0] }} --replicas=2`.":
  "Deploymentのレプリカ数は{found}です。2にしてください。`kubectl scale deployment ${{ apps[0] }} --replicas=2`で変更できます。"
"The Deployment has the image `{found}`. It must have `nginx:1.27`.":
  "Deploymentのイメージは`{found}`です。`nginx:1.27`にしてください。"
"The faulty Pod is gone, and Deployment `${{ apps[1] }}` has replaced it":
  "問題のあるPodがなくなり、Deployment `${{ apps[1] }}`がそれを置き換えている"
"The Pod that was marked with `state=faulty` still exists. Delete the Pod itself.":
  "`state=faulty`が付いていたPodがまだ存在します。Podそのものを削除してください。"
"Deployment `${{ apps[1] }}` runs ${{ replicas }} replicas":
  "Deployment `${{ apps[1] }}`が${{ replicas }}レプリカで動いている"
"The Deployment's number of replicas is {found}. It must be ${{ replicas }}.":
  "Deploymentのレプリカ数は{found}です。${{ replicas }}にしてください。"
"Deployment `${{ apps[2] }}` runs `nginx:1.28`":
  "Deployment `${{ apps[2] }}`が`nginx:1.28`で動いている"
"The Deployment's Pod template has the image `{found}`. Use `kubectl set image` on the Deployment, with the container's name from the column `CONTAINERS` of `kubectl get deployments -o wide`.":
  "DeploymentのPodテンプレートのイメージは`{found}`です。Deploymentに対して`kubectl set image`を実行してください。コンテナの名前には、`kubectl get deployments -o wide`の`CONTAINERS`の列にある名前を指定します。"
