module mtgr-adapter

go 1.19
