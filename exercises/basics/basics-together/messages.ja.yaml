"`app.yaml` describes Deployment `${{ app }}`, with the replicas, the image and the variable":
  "`app.yaml`に、指定のレプリカ数、イメージ、変数を持つDeployment `${{ app }}`が記述されている"
"In the file, the number of replicas is {found}. It must be 2.":
  "ファイルでは、レプリカ数は{found}です。2にしてください。"
"In the file, the container's variable `SHOP_CITY` is `{found}`. It must be `${{ city }}`.":
  "ファイルでは、コンテナの変数`SHOP_CITY`は`{found}`です。`${{ city }}`にしてください。"
"The file has been applied, and the Pods are running":
  "ファイルが適用され、Podが動いている"
"Service `${{ app }}` sends requests on port 80 to the new Pods":
  "Service `${{ app }}`が、ポート80へのリクエストを新しいPodに送る"
"The Service's target port must be the port that the application names in its log.":
  "Serviceのターゲットポートは、アプリケーションがログに出力しているポートにしてください。"
"The Service does not have port 80. Delete it, and create it again with `--port=80`.":
  "Serviceにポート80がありません。削除して、`--port=80`で作り直してください。"
"The other application in that namespace is still running":
  "同じNamespaceのもう1つのアプリケーションが動き続けている"
"Deployment `calendar` in namespace `${{ old }}` has been deleted or stopped. Press Reset to start again.":
  "Namespace `${{ old }}`のDeployment `calendar`が、削除または停止されています。「リセット」を押して、やり直してください。"
"The old Pods are gone, and do not come back":
  "古いPodがなくなり、復活しない"
"A Deployment still runs the old version. It replaces each Pod that you delete.":
  "Deploymentがまだ古いバージョンを動かしています。Podを削除しても、そのたびに置き換えられます。"
"Namespace `${{ old }}` still has a Pod with the label `app=${{ app }}`.":
  "Namespace `${{ old }}`に、ラベル`app=${{ app }}`が付いたPodがまだあります。"
