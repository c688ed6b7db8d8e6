"Service `${{ apps[0] }}` sends requests on port 80 to the Pods of Deployment `${{ apps[0] }}`":
  "Service `${{ apps[0] }}`が、ポート80へのリクエストをDeployment `${{ apps[0] }}`のPodに送る"
"The Service does not have port 80. Delete it, and create it again with `--port=80`.":
  "Serviceにポート80がありません。削除して、`--port=80`で作り直してください。"
"The Service's target port is {found}, but the Pods listen on port ${{ port }}. Delete the Service, and create it again with `--target-port`.":
  "Serviceのターゲットポートは{found}ですが、Podはポート${{ port }}で待ち受けています。Serviceを削除し、`--target-port`を付けて作り直してください。"
"You found the ticket number in the reply":
  "応答からチケット番号を見つけた"
"Give the number from the reply of Service `${{ apps[0] }}`.":
  "Service `${{ apps[0] }}`の応答に含まれる番号を答えてください。"
"Ticket number":
  "チケット番号"
"Deployment `${{ apps[1] }}` has not changed":
  "Deployment `${{ apps[1] }}`が変更されていない"
"Service `${{ apps[1] }}` sends requests on port 80 to the Pods of Deployment `${{ apps[1] }}`":
  "Service `${{ apps[1] }}`が、ポート80へのリクエストをDeployment `${{ apps[1] }}`のPodに送る"
