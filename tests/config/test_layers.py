import asyncio

from config.server.channel_layer import LocalLayer


def test_a_message_from_another_thread_reaches_its_group_until_a_channel_leaves():
    layer = LocalLayer()

    def send(group, number):
        return asyncio.to_thread(asyncio.run, layer.group_send(group, {"number": number}))

    async def run():
        ann, bo = await layer.new_channel(), await layer.new_channel()
        for channel in ann, bo:
            await layer.group_add("room", channel)
        await send("elsewhere", 0)
        await send("room", 1)
        heard = [await layer.receive(ann), await layer.receive(bo)]
        await layer.group_discard("room", ann)
        await send("room", 2)
        return [*heard, await layer.receive(bo)]

    heard = asyncio.run(asyncio.wait_for(run(), 30))
    assert [message["number"] for message in heard] == [1, 1, 2]
